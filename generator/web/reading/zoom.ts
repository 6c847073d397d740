// A browser picks a picture's copy as the page opens, and does not pick again when fingers zoom in.

visualViewport?.addEventListener("resize", () => {
  const scale = visualViewport?.scale ?? 1;
  if (scale < 1.2) return;
  for (const picture of document.querySelectorAll<HTMLImageElement>("img[srcset][width]")) {
    const { top, bottom, width } = picture.getBoundingClientRect();
    const [wanted, had] = [Math.ceil(width * scale), parseInt(picture.sizes) || 0];
    if (bottom > 0 && top < document.documentElement.clientHeight && wanted > had) {
      // It is loaded aside, so that a network that fails leaves the picture as it was.
      const [sizes, { srcset }] = [`${wanted}px`, picture];
      Object.assign(new Image(), { sizes, srcset, onload: () => (picture.sizes = sizes) });
    }
  }
});
