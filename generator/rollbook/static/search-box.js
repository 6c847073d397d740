"use strict";(()=>{function d(t,r={},...e){let o=document.createElement(t);for(let[n,i]of Object.entries(r))typeof i=="function"?o.addEventListener(n.slice(2),i):i!==void 0&&i!==!1&&o.setAttribute(n,i===!0?"":String(i));return o.append(...e.filter(n=>!!n)),o}var c="assets/rollbook/";function u(t,r){let e=document.createElement("script");return new Promise((o,n)=>{e.onload=()=>{if(!r||(e.version??r)===r)return o(e.rollbook);document.dispatchEvent(new Event("rollbook-outdated")),n(new Error(`${t} is of another deployment`))},e.onerror=()=>n(new Error(`cannot load ${t}`)),e.src=t,document.head.append(e)}).finally(()=>e.remove())}function x(t,r){let e=0;for(let o of t)e=(e*31+(o.codePointAt(0)??0))%1000003;return e%r}var l=class{constructor(r,e,o=n=>u(`${r}${c}${n}?v=${e.version}`)){this.root=r;this.facts=e;this.fetch=o}root;facts;fetch;loaded=new Map;file(r){let e=this.loaded.get(r);return e||(this.loaded.set(r,e=this.fetch(r)),e.catch(()=>this.loaded.delete(r))),e}async fromShelf(r,e){let o=this.facts.shelves[r]??1;return(await this.file(`${r}/${x(e,o)}.js`)).find(([i])=>i===e)?.[1]}page(r){let e=this.facts.directoryUrls?`${r}/`.replace(/(^|\/)index\/$/,"$1"):`${r}.html`;return this.root+encodeURI(e)}url(r){let[e="",o,n=""]=r.split("/");return o==="~book"?this.page(`${e}/index`):o==="~kind"?this.page(`${e}/${n}/index`):this.page(n==="index"?`${r}/index`:r)}word(r,e={}){return(this.facts.words[r]??r).replace(/\{(\w+)\}/g,(n,i)=>String(e[i]??n))}};function y(){let t=document.querySelector(`script[src*="${c}site.js"]`);if(!t)throw new Error("this page has no site.js");let r=t.src.slice(0,t.src.lastIndexOf(c)),e=t.rollbook,{version:o}=e;return new l(r,e,n=>u(`${r}${c}${n}?v=${o}`,o))}var a=window.rollbookSite??=y();var p=`dialog.rb-search {
  box-sizing: border-box;
  width: 100%;
  max-width: none;
  height: 100dvh;
  max-height: none;
  margin: 0;
  padding: 0;
  border: 0;
  overflow: hidden;
  background: var(--rb-paper, Canvas);
  color: var(--rb-ink, CanvasText);
  font: 16px/1.4 var(--rb-font, sans-serif);
}
dialog.rb-search[open] {
  display: flex;
  flex-direction: column;
}
dialog.rb-search::backdrop {
  background: rgb(0 0 0 / 55%);
}
html:has(dialog.rb-search[open]) {
  overflow: hidden;
}
.rb-search-bar {
  display: flex;
  gap: 8px;
  padding: 12px 12px 0;
}
.rb-search-bar input {
  flex: 1;
  min-width: 0;
  height: 48px;
  padding: 0 12px;
  border: 2px solid var(--rb-line);
  border-radius: var(--rb-radius);
  outline: 0;
  appearance: none;
  background: var(--rb-raised);
  color: inherit;
  font: inherit;
  font-size: 18px;
}
.rb-search-bar input:focus {
  border-color: var(--rb-accent);
}
.rb-search-bar input::placeholder,
.rb-search-status {
  color: var(--rb-faint);
}
.rb-search-status {
  min-height: 20px;
  margin: 0;
  padding: 6px 16px;
  font-size: 14px;
}
@media (min-width: 900px) {
  dialog.rb-search {
    width: min(1040px, 94vw);
    height: min(720px, 86dvh);
    margin: 7dvh auto;
    border: 1px solid var(--rb-line);
    border-radius: var(--rb-radius);
  }
}
`;function f(){let t=a.word("search"),r=d("input",{type:"search","aria-label":t,placeholder:a.word("search-placeholder"),autocomplete:"off",autocapitalize:"off",autocorrect:"off",spellcheck:"false",enterkeyhint:"go",maxlength:200}),e=d("p",{role:"status",class:"rb-search-status"}),o=()=>{r.blur(),n.close()},n=d("dialog",{class:"rb-search","aria-label":t},d("style",{},p),d("div",{class:"rb-search-bar"},r,d("button",{type:"button",class:"rb-button rb-quiet",onclick:o},a.word("search-close"))),e),i={dialog:n,input:r,status:e,entered:!1};return n.addEventListener("click",({target:s})=>s===n&&o()),n.addEventListener("keydown",s=>{s.stopPropagation(),!(s.target!==r||s.isComposing)&&(i.entered=s.key==="Enter"&&!s.shiftKey,s.key==="Escape"&&(s.preventDefault(),o()))}),i}function m(){let t=a.facts.shelves["search/names"]??0;return Promise.all(Array.from({length:t},(r,e)=>a.fromShelf("search/names",String(e))))}var g="[data-rb-search]",v='<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 2h16v20H4zm2 2v16h12V4zm5.5 3a4 4 0 0 1 3.4 6.1l2 2-1.3 1.3-2-2A4 4 0 1 1 11.5 7m0 1.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4" fill-rule="evenodd"/></svg>',k;function b(){let t=k??=f();t.dialog.isConnected||document.body.append(t.dialog),t.dialog.open||t.dialog.showModal(),t.input.focus(),t.input.select(),t.entered=!1,t.status.textContent||=a.word("search-loading"),m().catch(()=>{});let r=()=>a.file("search.js").then(e=>e(t),()=>{t.status.textContent=a.word("search-failed"),t.input.addEventListener("input",r,{once:!0})});r()}function E(t){if(t.altKey||t.defaultPrevented)return!1;if(t.ctrlKey||t.metaKey)return t.key?.toLowerCase()==="k"&&!t.shiftKey;let[r]=t.composedPath(),e=r?.isContentEditable||r?.matches?.("input, textarea, select");return t.key==="/"&&!e&&!document.querySelector("[data-md-component=search]")}function h(){if(document.querySelector(g))return;let t=document.querySelector(".md-header__inner"),r=a.word("search-rules"),e=d("button",{type:"button","data-rb-search":!0,title:r});t?(e.className="md-header__button md-icon",e.innerHTML=v,e.ariaLabel=r,t.append(e)):(e.className="rb-button",e.append(r),(document.querySelector("header")??document.body).prepend(e))}document.addEventListener("keydown",t=>{E(t)&&(t.preventDefault(),b())},!0);document.addEventListener("click",({target:t})=>{t instanceof Element&&t.closest(g)&&b()});document.readyState==="loading"?document.addEventListener("DOMContentLoaded",h):h();})();
