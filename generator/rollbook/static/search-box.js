"use strict";(()=>{function s(e,t={},...r){let n=document.createElement(e);for(let[o,i]of Object.entries(t))typeof i=="function"?n.addEventListener(o.slice(2),i):i!==void 0&&i!==!1&&n.setAttribute(o,i===!0?"":String(i));return n.append(...r.filter(o=>!!o)),n}var l="assets/rollbook/";function b(e){let t=document.createElement("script");return new Promise((r,n)=>{t.onload=()=>r(t.rollbook),t.onerror=()=>n(new Error(`cannot load ${e}`)),t.src=e,document.head.append(t)}).finally(()=>t.remove())}function x(e,t){let r=0;for(let n of e)r=(r*31+(n.codePointAt(0)??0))%1000003;return r%t}var c=class{constructor(t,r,n=o=>b(`${t}${l}${o}?v=${r.version}`)){this.root=t;this.facts=r;this.fetch=n}root;facts;fetch;loaded=new Map;file(t){let r=this.loaded.get(t);return r||(this.loaded.set(t,r=this.fetch(t)),r.catch(()=>this.loaded.delete(t))),r}async fromShelf(t,r){let n=this.facts.shelves[t]??1;return(await this.file(`${t}/${x(r,n)}.js`)).find(([i])=>i===r)?.[1]}page(t){let r=this.facts.directoryUrls?`${t}/`.replace(/(^|\/)index\/$/,"$1"):`${t}.html`;return this.root+encodeURI(r)}url(t){let[r="",n,o=""]=t.split("/");return n==="~book"?this.page(`${r}/index`):n==="~kind"?this.page(`${r}/${o}/index`):this.page(o==="index"?`${t}/index`:t)}word(t,r={}){return(this.facts.words[t]??t).replace(/\{(\w+)\}/g,(o,i)=>String(r[i]??o))}};function y(){let e=document.querySelector(`script[src*="${l}site.js"]`);if(!e)throw new Error("this page has no site.js");return new c(e.src.slice(0,e.src.lastIndexOf(l)),e.rollbook)}var a=window.rollbookSite??=y();var u=`dialog.rb-search {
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
`;function p(){let e=a.word("search"),t=s("input",{type:"search","aria-label":e,placeholder:a.word("search-placeholder"),autocomplete:"off",autocapitalize:"off",autocorrect:"off",spellcheck:"false",enterkeyhint:"go",maxlength:200}),r=s("p",{role:"status",class:"rb-search-status"}),n=()=>o.close(),o=s("dialog",{class:"rb-search","aria-label":e},s("style",{},u),s("div",{class:"rb-search-bar"},t,s("button",{type:"button",class:"rb-button rb-quiet",onclick:n},a.word("search-close"))),r),i={dialog:o,input:t,status:r,entered:!1};return o.addEventListener("click",({target:d})=>d===o&&n()),o.addEventListener("keydown",d=>{d.stopPropagation(),!(d.target!==t||d.isComposing)&&(i.entered=d.key==="Enter"&&!d.shiftKey,d.key==="Escape"&&n())}),i}function m(){let e=a.facts.shelves["search/names"]??0;return Promise.all(Array.from({length:e},(t,r)=>a.fromShelf("search/names",String(r))))}var h="[data-rb-search]",v='<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 2h16v20H4zm2 2v16h12V4zm5.5 3a4 4 0 0 1 3.4 6.1l2 2-1.3 1.3-2-2A4 4 0 1 1 11.5 7m0 1.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4" fill-rule="evenodd"/></svg>',k;function g(){let e=k??=p();e.dialog.isConnected||document.body.append(e.dialog),e.dialog.open||e.dialog.showModal(),e.input.focus(),e.input.select(),e.entered=!1,e.status.textContent||=a.word("search-loading"),m().catch(()=>{});let t=()=>a.file("search.js").then(r=>r(e),()=>{e.status.textContent=a.word("search-failed"),e.input.addEventListener("input",t,{once:!0})});t()}function S(e){if(e.altKey||e.defaultPrevented)return!1;if(e.ctrlKey||e.metaKey)return e.key?.toLowerCase()==="k"&&!e.shiftKey;let[t]=e.composedPath(),r=t?.isContentEditable||t?.matches?.("input, textarea, select");return e.key==="/"&&!r&&!document.querySelector("[data-md-component=search]")}function f(){if(document.querySelector(h))return;let e=document.querySelector(".md-header__inner"),t=a.word("search-rules"),r=s("button",{type:"button","data-rb-search":!0,title:t});e?(r.className="md-header__button md-icon",r.innerHTML=v,r.ariaLabel=t,e.append(r)):(r.className="rb-button",r.append(t),(document.querySelector("header")??document.body).prepend(r))}document.addEventListener("keydown",e=>{S(e)&&(e.preventDefault(),g())},!0);document.addEventListener("click",({target:e})=>{e instanceof Element&&e.closest(h)&&g()});document.readyState==="loading"?document.addEventListener("DOMContentLoaded",f):f();})();
