"use strict";(()=>{var P=window.rollbookPlace??={page:()=>location.href.replace(/[?#].*/,""),fragment:()=>location.hash.slice(1),setFragment:n=>history.replaceState(history.state,"",n?`#${n}`:location.href.replace(/#.*/,"")),go:n=>location.assign(n),share:n=>n,file:n=>n};var S="assets/rollbook/";function R(n,e){let t=document.createElement("script");return new Promise((s,r)=>{t.onload=()=>{if(!e||(t.version??e)===e)return s(t.rollbook);document.dispatchEvent(new Event("rollbook-outdated")),r(new Error(`${n} is of another deployment`))},t.onerror=()=>r(new Error(`cannot load ${n}`)),t.src=n,document.head.append(t)}).finally(()=>t.remove())}function de(n,e){let t=0;for(let s of n)t=(t*31+(s.codePointAt(0)??0))%1000003;return t%e}var $=class{constructor(e,t,s=r=>R(`${e}${S}${r}?v=${t.version}`)){this.root=e;this.facts=t;this.fetch=s}root;facts;fetch;loaded=new Map;file(e){let t=this.loaded.get(e);return t||(this.loaded.set(e,t=this.fetch(e)),t.catch(()=>this.loaded.delete(e))),t}async fromShelf(e,t){let s=this.facts.shelves[e]??1;return(await this.file(`${e}/${de(t,s)}.js`)).find(([o])=>o===t)?.[1]}page(e){let t=this.facts.directoryUrls?`${e}/`.replace(/(^|\/)index\/$/,"$1"):`${e}.html`;return this.root+encodeURI(t)}url(e){let[t="",s,r=""]=e.split("/");return s==="~book"?this.page(`${t}/index`):s==="~kind"?this.page(`${t}/${r}/index`):this.page(r==="index"?`${e}/index`:e)}word(e,t={}){return(this.facts.words[e]??e).replace(/\{(\w+)\}/g,(r,o)=>String(t[o]??r))}};function he(){let n=document.querySelector(`script[src*="${S}site.js"]`);if(!n)throw new Error("this page has no site.js");let e=n.src.slice(0,n.src.lastIndexOf(S)),t=n.rollbook,{version:s}=t;return new $(e,t,r=>R(`${e}${S}${r}?v=${s}`,s))}var d=window.rollbookSite??=he();function W(){let n=d.facts.shelves["search/names"]??0;return Promise.all(Array.from({length:n},(e,t)=>d.fromShelf("search/names",String(t))))}var me={\u00DF:"ss",\u00E6:"ae",\u0153:"oe",\u00F8:"o",\u0142:"l",\u0111:"d",\u0131:"i",\u03C2:"\u03C3"};function g(n){return/^[a-z\d -]*$/i.test(n)?n.toLowerCase().match(/\w+/g)??[]:n.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu,"").replace(/[ßæœøłđıς]/g,e=>me[e]??e).replace(/[\u3040-\u9fff\u{20000}-\u{10ffff}]/gu," $& ").match(/[\p{L}\p{N}]+/gu)??[]}function y(n){if(n.length<3)return n;let e=n.length;n[e-1]==="s"&&n[e-2]!=="s"&&e--,n[e-1]==="e"&&e--;let t=n[e-1];return n.slice(0,e-1)+(t==="y"?"i":t==="v"?"f":t)}function w(n,e,t=!1){let s=n.length-e.length;if(s<-1||t&&s>1)return!1;let r=0;for(;r<e.length&&n[r]===e[r];)r++;let o=(a,i)=>(!t||s===i-a)&&n.startsWith(e.slice(r+a),r+i),l=n[r]===e[r+1]&&n[r+1]===e[r];return o(1,1)||o(1,0)||o(0,1)||l&&o(2,2)}var q=0;function F(){q=performance.now()}async function T(){if(performance.now()-q<10)return;let{port1:n,port2:e}=new MessageChannel;await new Promise(t=>{n.onmessage=t,e.postMessage(0)}),n.close(),F()}async function b(n,e){for(let t=0;t<n.length;t+=200)await T(),n.slice(t,t+200).forEach((s,r)=>e(s,t+r))}function A(n){let e=g(n),t=e.join(""),s=0;for(let r=0;r<t.length;r++)s|=1<<t.charCodeAt(r);return{text:n,words:e,joined:t,letters:s}}var O=class{constructor(e,t,s){this.number=e;this.row=t;this.group=s;let[r,,,o,...l]=t;this.names=[r,...l,...o?o.split(/[,;] /):[]].map(A)}number;row;group;names;get name(){return this.row[0]}get type(){return this.group[0]}get book(){return this.group[1]}get id(){let[e,,t=0]=this.row;return t===0?e.toLowerCase().replaceAll(" ","-"):t}get key(){return this.group[2]&&this.group[2]+this.id}get url(){return this.key?d.url(this.key):this.id?d.root+this.id:d.page("index")}get about(){let{books:e}=d.facts,t=Object.keys(e).length>1&&e[this.book];return[this.group[3],this.row[3],t!==this.name&&t].filter(Boolean).join(" \xB7 ")}},N;function K(){return N??=ge(),N.catch(()=>N=void 0),N}async function ge(){let n=[];for(let{first:e,groups:t,rows:s}of(await W()).filter(r=>r!==void 0))await b(s,(r,o)=>n.push(new O(e+o,r,t[r[1]])));return n}function be(n,e){let[{joined:t,words:s},r]=[n,e.joined],l=e.letters&~n.letters&~ye;if(l&l-1)return 9;if(t===r)return n.text.toLowerCase()===e.text.toLowerCase()?0:r?1:9;if(!r)return 9;if(!l){if(t[0]===r[0]&&y(t)===y(r))return 2;if(t.startsWith(r))return 3;if(e.words.every(i=>s.some(p=>v(p,i))))return 4;if(s.length===r.length&&s.every((i,p)=>i[0]===r[p]))return 5}if(r.length>2&&w(t,r,!0))return 6;if(r.length>3&&t.includes(r))return 7;let a=i=>p=>v(p,i)||i.length>3&&w(p,i,i.length<6);return r.length>5&&w(t,r)||e.words.every(i=>s.some(a(i)))?8:9}var ye=A("vies").letters;function v(n,e){return n[0]===e[0]&&(n.startsWith(e)||y(n)===y(e))}function xe(n,e,t,s){let r=n.type==="heading",o=r&&e<5?4+.5+e/10:e+ +r/2,l=+t*4+ +(n.book!==s)*2+ +!n.key;return(Math.round(o*10)*8+l)*100+Math.min(n.name.length,99)}async function z(n,e,t){let s=A(e),r=new Map,o=9;await b(n,a=>{let[i,p]=[9,a.names[0]];for(let m of a.names){let h=be(m,s);h<i&&([i,p]=[h,m])}if(i===9)return;o=Math.min(o,i);let u=p===a.names[0]?void 0:p?.text,c=xe(a,i,!!u,t);r.has(c)||r.set(c,{how:i,hits:[]}),r.get(c)?.hits.push({doc:a,alias:u,exact:i<=1,guess:i===8})});let l=a=>a===6?o>1:a!==8||o>4;return[...r].sort(([a],[i])=>a-i).flatMap(([,{how:a,hits:i}])=>l(a)?i:[])}var we=/(?:^|\s)([\p{L}\p{N}_-]+)(?::|\s*([<>]=?|=)\s*)("[^"]*"?|\S+|$)/gu,G=30,B=n=>g(n).join(""),U=async()=>await d.fromShelf("search/fields","")??[],ke=async n=>await d.fromShelf("search/fields",n)??[];async function Q(n){let e=/[:<>=]/.test(n)?await U():[],t=[];return{words:n.replace(we,(r,o,l=":",a)=>{let i=e.find(([p])=>B(p)===B(o))?.[0];return i&&t.push({field:i,sign:l,value:a.replaceAll('"',"")}),i?"":r}).trim(),filters:t}}function ve(n){let[e="",t=1]=n.replace("\u2212","-").replaceAll(",","").split("/");return e?Number((Number(e)/Number(t)).toPrecision(6)):NaN}async function j({field:n,sign:e,value:t}){let[s,r,o]=[await ke(n),ve(t),g(t)];if(!t)return s;if(/[<>]/.test(e)){let p=e.startsWith("<")?-1:1,u=c=>Math.sign(c-r)===p||e.endsWith("=")&&c===r;return s.filter(([,c])=>c!==null&&u(c))}let[l,a]=[[],[]],i=y(o.join(""));return await b(s,p=>{let[u,c]=p,m=g(u);c!==null&&!isNaN(r)?c===r&&l.push(p):y(m.join(""))===i?l.push(p):e===":"&&o.every(h=>m.some(k=>v(k,h)))&&a.push(p)}),l.length&&(n==="kind"||n==="book")?l:[...l,...a]}function Y(n){return Promise.all(n.map(async e=>{let t=new Map;return await b(await j(e),([s,,r])=>r.forEach(o=>t.set(o,s))),t}))}async function X(n,{filters:e}){let t=n.split(/\s/).at(-1)??"",s=n.slice(0,n.length-t.length),r=e.at(-1);if(r?.sign===":"&&t.includes(":"))return(await j(r)).filter(([a])=>a.length<30&&!a.includes('"')).sort((a,i)=>i[2].length-a[2].length).slice(0,G).map(([a])=>`${r.field}:${/\s/.test(a)?`"${a}"`:a}`).map(a=>({label:a,query:`${s}${a} `}));if(!r&&t.length<3&&n)return[];let o=e.find(({field:a})=>a==="kind"),l=o&&(await j(o)).map(([a])=>a);return(await U()).filter(([a])=>a.startsWith(t.toLowerCase())&&(a!=="kind"||!o)).filter(([,,a])=>!a.length||(l?a.some(i=>l.includes(i)):t)).slice(0,G).map(([a,i])=>a+(i?">":":")).map(a=>({label:a,query:s+a}))}var Ee=3,J=4,Se=12;async function Te(n,e){let t=[...n].slice(0,Ee).join(""),s=await d.fromShelf("search/words",t)??[],r=i=>y(i)===y(n),o=s.filter(([i])=>i.startsWith(n)||r(i)),l=!o.length;l&&n.length>4&&(o=s.filter(([i])=>w(i,n,!0)));let a=new Float32Array(e);for(let[i,p]of o){await T();let u=r(i)?1:.6;for(let c of p){let m=Math.floor(c/J);a[m]=Math.max(a[m]??0,u*(2+c%J))}}return{found:a,guess:l}}async function Z(n,e,t,s){let r=[...new Set(g(t))].slice(0,Se),o=await Promise.all(r.map(c=>Te(c,e))),l=o.map(({found:c})=>c),a=o.some(({guess:c})=>c),i=l.map(c=>Math.log(1+e/c.reduce((m,h)=>m+ +(h>0),1))),p=[],u=[];return await b(n,c=>{let[m,h]=[0,0];if(l.forEach((E,fe)=>{let I=E[c.number]??0;m+=I*(i[fe]??0),h+=+(I>0)}),!h||h*2<r.length)return;let k=Math.round(m*4)+ +(c.book===s),x=h<r.length;((x?u:p)[k]??=[]).push({doc:c,inText:!0,guess:a||x})}),(p.length?p:u).reverse().flat()}async function ee(n){return await d.fromShelf("search/texts",String(n.number))??""}async function D(n){F();let[e,t]=await Promise.all([K(),Q(n)]),{words:s,filters:r}=t,o=await Y(r),l=r.length?[]:e;r.length&&await b(e,u=>o.every(c=>c.has(u.number))&&l.push(u));let a=decodeURI(P.page().slice(d.root.length).split("/")[0]??""),i=r.length?l.filter(u=>s||u.type!=="heading"):[],p=s?await z(l,s,a):i.map(u=>({doc:u}));return{query:t,hits:p,async complete(){if(/^[a-z]?$/i.test(s))return p;let u=p.concat(await Z(l,e.length,s,a)),c=new Map;for(let m of[!1,!0])await b(u,h=>{!!h.guess===m&&!c.has(h.doc)&&c.set(h.doc,h)});return[...c.values()]},values:u=>r.flatMap(({field:c},m)=>c==="kind"||c==="book"?[]:`${c} ${o[m]?.get(u.number)}`)}}var te=1e3,re=1e6;var Me=/^(?:(\d{0,12})d(\d{1,12}|%)|(\d{1,12}))$/;function M(n){let[e="",...t]=n.toLowerCase().replace(/[−–]/g,"-").split(/([-+])/),s=t.length<=200&&/d/i.test(n)?ne(e):void 0;for(let r=0;r<t.length&&s!==void 0;r+=2){let o=ne(t[r+1]??"");s=o===void 0?o:["op",t[r]??"+",s,o]}return s}function ne(n){let[,e,t,s]=Me.exec(n.trim())??[];if(!t)return s?Number(s):void 0;let[r,o]=[Number(e||1),t==="%"?100:Number(t)];return t==="66"||t==="666"?r===1?se(t.length):void 0:r>te||o<1||o>re?void 0:["dice",r,o]}function se(n){let e=["dice",1,6];return n===1?e:["op","+",["op","*",se(n-1),10],e]}function f(n,e={},...t){let s=document.createElement(n);for(let[r,o]of Object.entries(e))typeof o=="function"?s.addEventListener(r.slice(2),o):o!==void 0&&o!==!1&&s.setAttribute(r,o===!0?"":String(o));return s.append(...t.filter(r=>!!r)),s}var ie=`.rb-search [hidden] {
  display: none;
}
.rb-search-strip {
  display: flex;
  flex: none;
  align-items: center;
  min-height: 56px;
}
.rb-search-strip .rb-search-status:empty {
  padding: 0 6px;
}
.rb-search-hints {
  display: flex;
  flex: 1;
  gap: 6px;
  padding: 4px;
  overflow-x: auto;
  scrollbar-width: thin;
}
.rb-search-hints .rb-chip {
  flex: none;
  min-height: 44px;
  cursor: pointer;
}
.rb-search-body {
  display: flex;
  flex: 1;
  min-height: 0;
  border-top: 1px solid var(--rb-line);
}
.rb-search-main,
.rb-search-side {
  flex: 1;
  min-width: 0;
  overflow-y: auto;
  overscroll-behavior: contain;
}
.rb-search-main > .rb-button {
  margin: 12px 16px;
}
.rb-search-help {
  margin: 16px;
  padding: 0;
  list-style: none;
  color: var(--rb-faint);
}
.rb-search-help li {
  margin-bottom: 12px;
}
.rb-search-hits {
  margin: 0;
  padding: 0;
  list-style: none;
}
.rb-search-hits > li {
  border-bottom: 1px solid var(--rb-line);
}
.rb-search-hit {
  display: flex;
  align-items: center;
  gap: 6px;
  padding-inline-end: 12px;
}
.rb-search-hit:hover,
.rb-search-hit:focus-within,
.rb-search:has(.rb-search-bar input:focus) li:first-child > .rb-search-hit {
  background: var(--rb-sunk);
  box-shadow: inset 4px 0 var(--rb-accent);
}
.rb-search-hit > .rb-button {
  flex: none;
  padding-inline: 10px;
  font-size: 14px;
}
.rb-search-link {
  flex: 1;
  min-width: 0;
  padding: 10px 4px 10px 16px;
  outline-offset: -2px;
  overflow-wrap: anywhere;
  color: inherit;
  text-decoration: none;
}
.rb-search-link small {
  display: block;
  color: var(--rb-faint);
  font-size: 13px;
}
.rb-search-text {
  display: block;
  min-height: 1.4em;
  font-size: 14px;
}
.rb-search-link mark {
  border-radius: 2px;
  background: var(--rb-highlight);
  color: var(--rb-ink);
}
.rb-search .rb-search-preview {
  padding: 4px 12px 12px;
  overflow-x: auto;
  font-size: 15px;
}
.rb-search .rb-search-dice:not(:empty) {
  padding: 16px;
  font-size: 24px;
}
/* At the foot of a phone, the keyboard would cover a typed roll. */
.rb-search:has(.rb-search-dice:not(:empty)) > .rb-tray {
  inset: calc(var(--rb-search-top, 0px) + 72px) 8px auto;
  margin: 0 auto;
}
.rb-search-side {
  display: none;
  border-inline-start: 1px solid var(--rb-line);
}
@media (hover: none) {
  .rb-search-help li:last-child {
    display: none;
  }
}
@media (min-width: 900px) {
  .rb-search {
    --rb-search-top: calc(7dvh + 64px);
  }
  .rb-search-side {
    display: block;
  }
}
`;var ae=/([\u3040-\u9fff]|[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*)/u,[oe,V]=[40,150];function le(n,e){let t=g(n).join("");return e.findIndex(s=>s.length<3&&e.length>1?t===s:v(t,s)||s.length>4&&w(t,s,!0))}function L(n,e){return n.split(ae).map((t,s)=>s%2&&le(t,e)>=0?f("mark",{},t):t)}function ce(n,e){let t=e.map(i=>i.slice(0,3)),s={score:0,line:n.split(`

`,1)[0]??"",start:0};for(let i of n.split(`

`)){let p=g(i).join(" ");if(t.filter(x=>p.includes(x)).length<=s.score-1)continue;let u=i.split(ae),c=u.map((x,E)=>E%2?le(x,e):-1),m=[...new Set(c)].filter(x=>x>=0),h=m.length+ +p.includes(e.join(" "));if(h<=s.score)continue;let[k]=m.sort((x,E)=>(e[E]?.length??0)-(e[x]?.length??0));if(s={score:h,line:i,start:u.slice(0,c.indexOf(k??0)).join("").length},h>e.length)break}let{line:r,start:o}=s,l=o>oe&&r.length>V?o-oe:0,a=r.slice(l,l+V)+(r.length>l+V?"\u2026":"");return l?`\u2026${a.replace(/^\S{0,20}\s/,"")}`:a}var pe=12,Pe=250,_=matchMedia("(min-width: 900px)"),H=class{list=f("ol",{class:"rb-search-hits"});more=f("button",{type:"button",class:"rb-button",hidden:!0,onclick:()=>this.showMore()},d.word("search-more"));side=f("section",{class:"rb-search-side","aria-label":d.word("search-preview")});hits=[];answer;preview=f("div",{class:"rb-search-preview md-typeset"});timer=0;get links(){return[...this.list.querySelectorAll(".rb-search-link")]}show(e,t){let s=[...this.list.children],r=s.findIndex((o,l)=>t[l]!==this.hits[l]);for(let o of r<0?[]:s.slice(r))o.remove();t[0]!==this.hits[0]&&(this.close(),this.follow(t[0]?.doc)),[this.answer,this.hits]=[e,t],this.fill(Math.max(pe,this.list.childElementCount))}act(){(this.list.querySelector(":scope > :focus-within")??this.list.firstElementChild)?.querySelector(".rb-search-hit > button:last-child")?.click()}showMore(){let e=this.list.childElementCount;this.fill(e+pe*2),this.links[e]?.focus()}fill(e){let t=this.hits.slice(this.list.childElementCount,e);this.list.append(...t.map(s=>this.item(s))),this.more.hidden=this.hits.length<=e}item({doc:e,alias:t,inText:s}){let r=g(this.answer?.query.words??""),o=[e.about,...this.answer?.values(e)??[]].join(" \xB7 "),l=f("a",{class:"rb-search-link",href:e.url,onfocus:()=>this.follow(e)},f("b",{},...L(e.name,r)),t&&!o.includes(t)&&f("span",{}," (",...L(t,r),")"),f("small",{},...t?L(o,r):[o]));s&&this.quote(e,r,l.appendChild(f("span",{class:"rb-search-text"})));let a=(c,m)=>{let h=d.word(c),k={type:"button",class:"rb-button","aria-label":`${h}: ${e.name}`};return f("button",{...k,onclick:m},h)},i=a("search-preview",()=>{if(u.contains(this.preview)&&i.ariaExpanded==="true")return this.close();this.open(f("rb-card",{"data-key":e.key}),u),i.ariaExpanded="true"});i.ariaExpanded="false";let p=()=>this.open(f(`rb-${e.type}`,{"data-key":e.key,"data-now":!0}),u),u=f("li",{},f("div",{class:"rb-search-hit"},l,e.key&&i,e.type==="table"&&a("roll",p)));return u}async quote(e,t,s){let r=await ee(e).catch(()=>"");await T(),s.isConnected&&s.append(...L(ce(r,t),t))}follow(e){clearTimeout(this.timer),_.matches&&(this.timer=setTimeout(()=>{e?.key?this.open(f("rb-card",{"data-key":e.key})):this.close()},Pe))}open(e,t){this.close(),(t&&!_.matches?t:this.side).append(this.preview),this.preview.append(e),_.matches||t?.scrollIntoView({block:"start"})}close(){clearTimeout(this.timer),this.preview.replaceChildren(),this.preview.remove();for(let e of this.list.querySelectorAll("[aria-expanded=true]"))e.ariaExpanded="false"}};var $e=120,Ne=400,ue=n=>new Promise(e=>setTimeout(e,n)),C=class{constructor(e){this.frame=e;let{dialog:t,input:s,status:r}=e,{list:o,more:l,side:a}=this.results;this.main=f("div",{class:"rb-search-main"},this.help,this.dice,o,l),t.append(f("style",{},ie),f("div",{class:"rb-search-strip"},r,this.chips),f("div",{class:"rb-search-body"},this.main,a)),s.addEventListener("input",()=>this.update()),t.addEventListener("keydown",i=>this.press(i)),t.addEventListener("click",i=>{!i.ctrlKey&&!i.metaKey&&!i.shiftKey&&i.target.closest("a[href]")&&t.close()}),t.addEventListener("close",()=>e.entered=!1)}frame;results=new H;chips=f("div",{class:"rb-search-hints",role:"group","aria-label":d.word("search-hints")});dice=f("div",{class:"rb-search-dice md-typeset"});help=f("ul",{class:"rb-search-help"},...["names","fields","dice","keys"].map(e=>f("li",{},d.word(`search-help-${e}`))));main;asked=0;answered;settled=!1;async update(){let{dialog:e,input:t,status:s}=this.frame,[r,o]=[t.value,++this.asked],l=()=>o===this.asked,a=r===this.answered;a||(this.dice.replaceChildren(),e.querySelector(".rb-tray")?.remove()),M(r)&&!a&&ue(Ne).then(()=>l()&&!this.dice.firstChild&&this.roll());try{let i=await D(r);if(!l()||(this.answered=r,this.help.hidden=!!r.trim(),this.results.show(i,i.hits),this.main.scrollTop=0,this.report(!1),i.query.filters.length||await ue($e),!l()))return;X(r,i.query).catch(()=>[]).then(c=>l()&&this.offer(c));let u=M(r)?i.hits:await i.complete();if(!l())return;this.results.show(i,u),this.report(!0)}catch{l()&&(s.textContent=d.word("search-failed"))}}report(e){let{input:t,status:s}=this.frame,r=this.results.hits.length,o=r?r>1?"count":"one":e?"none":"loading",l=!t.value.trim()||!r&&M(t.value);s.textContent=l?"":d.word(`search-${o}`,{count:r}),this.settled=e||!this.results.hits[0]?.guess,this.frame.entered&&this.enter()}offer(e){let{input:t}=this.frame,s=({label:r,query:o})=>f("button",{type:"button",class:"rb-chip",onclick:()=>{t.value=o,t.focus(),this.update()}},r);this.chips.replaceChildren(...e.map(s))}roll(){let e=this.frame.input.value.replace(/\s/g,"");this.dice.replaceChildren(f("rb-roll",{"data-now":!0},e))}enter(){let{dialog:e,input:t}=this.frame,[s]=this.results.hits,r=M(t.value)&&!s?.exact;if(!(t.value!==this.answered||!(r||s&&this.settled))){if(this.frame.entered=!1,r||!s)return this.roll();e.close(),P.go(s.doc.url)}}press(e){let{input:t}=this.frame,s=[t,...this.results.links],r=s.indexOf(e.target);if(!(r<0||e.isComposing||e.ctrlKey||e.metaKey)){if(e.key==="ArrowDown")(s[r+1]??this.results.more).focus();else if(e.key==="ArrowUp")s[r-1]?.focus();else if(e.key==="Enter"&&e.shiftKey)this.results.act();else if(e.key==="Enter"&&!r)this.enter();else{(e.key.length===1||e.key==="Backspace")&&t.focus();return}e.preventDefault()}}};var Ae,De=n=>(Ae??=new C(n)).update();document.currentScript.rollbook=Object.assign(De,{find:D});})();
