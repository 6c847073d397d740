"use strict";(()=>{var M=window.rollbookPlace??={page:()=>location.href.replace(/[?#].*/,""),fragment:()=>location.hash.slice(1),setFragment:n=>history.replaceState(history.state,"",n?`#${n}`:location.href.replace(/#.*/,"")),go:n=>location.assign(n),share:n=>n,file:n=>n};var L="assets/rollbook/";function pe(n){let e=document.createElement("script");return new Promise((t,i)=>{e.onload=()=>t(e.rollbook),e.onerror=()=>i(new Error(`cannot load ${n}`)),e.src=n,document.head.append(e)}).finally(()=>e.remove())}function ue(n,e){let t=0;for(let i of n)t=(t*31+(i.codePointAt(0)??0))%1000003;return t%e}var P=class{constructor(e,t,i=r=>pe(`${e}${L}${r}?v=${t.version}`)){this.root=e;this.facts=t;this.fetch=i}root;facts;fetch;loaded=new Map;file(e){let t=this.loaded.get(e);return t||(this.loaded.set(e,t=this.fetch(e)),t.catch(()=>this.loaded.delete(e))),t}async fromShelf(e,t){let i=this.facts.shelves[e]??1;return(await this.file(`${e}/${ue(t,i)}.js`)).find(([o])=>o===t)?.[1]}page(e){let t=this.facts.directoryUrls?`${e}/`.replace(/(^|\/)index\/$/,"$1"):`${e}.html`;return this.root+encodeURI(t)}url(e){let[t="",i,r=""]=e.split("/");return i==="~book"?this.page(`${t}/index`):i==="~kind"?this.page(`${t}/${r}/index`):this.page(r==="index"?`${e}/index`:e)}word(e,t={}){return(this.facts.words[e]??e).replace(/\{(\w+)\}/g,(r,o)=>String(t[o]??r))}};function fe(){let n=document.querySelector(`script[src*="${L}site.js"]`);if(!n)throw new Error("this page has no site.js");return new P(n.src.slice(0,n.src.lastIndexOf(L)),n.rollbook)}var d=window.rollbookSite??=fe();function _(){let n=d.facts.shelves["search/names"]??0;return Promise.all(Array.from({length:n},(e,t)=>d.fromShelf("search/names",String(t))))}var de={\u00DF:"ss",\u00E6:"ae",\u0153:"oe",\u00F8:"o",\u0142:"l",\u0111:"d",\u0131:"i",\u03C2:"\u03C3"};function g(n){return/^[a-z\d -]*$/i.test(n)?n.toLowerCase().match(/\w+/g)??[]:n.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu,"").replace(/[ßæœøłđıς]/g,e=>de[e]??e).replace(/[\u3040-\u9fff\u{20000}-\u{10ffff}]/gu," $& ").match(/[\p{L}\p{N}]+/gu)??[]}function b(n){if(n.length<3)return n;let e=n.length;n[e-1]==="s"&&n[e-2]!=="s"&&e--,n[e-1]==="e"&&e--;let t=n[e-1];return n.slice(0,e-1)+(t==="y"?"i":t==="v"?"f":t)}function w(n,e,t=!1){let i=n.length-e.length;if(i<-1||t&&i>1)return!1;let r=0;for(;r<e.length&&n[r]===e[r];)r++;let o=(s,a)=>(!t||i===a-s)&&n.startsWith(e.slice(r+s),r+a),l=n[r]===e[r+1]&&n[r+1]===e[r];return o(1,1)||o(1,0)||o(0,1)||l&&o(2,2)}var I=0;function R(){I=performance.now()}async function T(){if(performance.now()-I<10)return;let{port1:n,port2:e}=new MessageChannel;await new Promise(t=>{n.onmessage=t,e.postMessage(0)}),n.close(),R()}async function y(n,e){for(let t=0;t<n.length;t+=200)await T(),n.slice(t,t+200).forEach((i,r)=>e(i,t+r))}function A(n){let e=g(n),t=e.join(""),i=0;for(let r=0;r<t.length;r++)i|=1<<t.charCodeAt(r);return{text:n,words:e,joined:t,letters:i}}var F=class{constructor(e,t,i){this.number=e;this.row=t;this.group=i;let[r,,,o,...l]=t;this.names=[r,...l,...o?o.split(/[,;] /):[]].map(A)}number;row;group;names;get name(){return this.row[0]}get type(){return this.group[0]}get book(){return this.group[1]}get id(){let[e,,t=0]=this.row;return t===0?e.toLowerCase().replaceAll(" ","-"):t}get key(){return this.group[2]&&this.group[2]+this.id}get url(){return this.key?d.url(this.key):this.id?d.root+this.id:d.page("index")}get about(){let{books:e}=d.facts,t=Object.keys(e).length>1&&e[this.book];return[this.group[3],this.row[3],t!==this.name&&t].filter(Boolean).join(" \xB7 ")}},N;function W(){return N??=he(),N.catch(()=>N=void 0),N}async function he(){let n=[];for(let{first:e,groups:t,rows:i}of(await _()).filter(r=>r!==void 0))await y(i,(r,o)=>n.push(new F(e+o,r,t[r[1]])));return n}function me(n,e){let[{joined:t,words:i},r]=[n,e.joined],l=e.letters&~n.letters&~ge;if(l&l-1)return 9;if(t===r)return n.text.toLowerCase()===e.text.toLowerCase()?0:r?1:9;if(!r)return 9;if(!l){if(t[0]===r[0]&&b(t)===b(r))return 2;if(t.startsWith(r))return 3;if(e.words.every(a=>i.some(c=>E(c,a))))return 4;if(i.length===r.length&&i.every((a,c)=>a[0]===r[c]))return 5}if(r.length>2&&w(t,r,!0))return 6;if(r.length>3&&t.includes(r))return 7;let s=a=>c=>E(c,a)||a.length>3&&w(c,a,a.length<6);return r.length>5&&w(t,r)||e.words.every(a=>i.some(s(a)))?8:9}var ge=A("vies").letters;function E(n,e){return n[0]===e[0]&&(n.startsWith(e)||b(n)===b(e))}function be(n,e,t,i){let r=n.type==="heading",o=r&&e<5?4+.5+e/10:e+ +r/2,l=+t*4+ +(n.book!==i)*2+ +!n.key;return(Math.round(o*10)*8+l)*100+Math.min(n.name.length,99)}async function q(n,e,t){let i=A(e),r=new Map,o=9;await y(n,s=>{let[a,c]=[9,s.names[0]];for(let h of s.names){let m=me(h,i);m<a&&([a,c]=[m,h])}if(a===9)return;o=Math.min(o,a);let u=c===s.names[0]?void 0:c?.text,p=be(s,a,!!u,t);r.has(p)||r.set(p,{how:a,hits:[]}),r.get(p)?.hits.push({doc:s,alias:u,exact:a<=1})});let l=s=>s===6?o>1:s!==8||o>4;return[...r].sort(([s],[a])=>s-a).flatMap(([,{how:s,hits:a}])=>l(s)?a:[])}var ye=/(?:^|\s)([\p{L}\p{N}_-]+)(?::|\s*([<>]=?|=)\s*)("[^"]*"?|\S+|$)/gu,K=30,z=n=>g(n).join(""),G=async()=>await d.fromShelf("search/fields","")??[],xe=async n=>await d.fromShelf("search/fields",n)??[];async function U(n){let e=/[:<>=]/.test(n)?await G():[],t=[];return{words:n.replace(ye,(r,o,l=":",s)=>{let a=e.find(([c])=>z(c)===z(o))?.[0];return a&&t.push({field:a,sign:l,value:s.replaceAll('"',"")}),a?"":r}).trim(),filters:t}}function we(n){let[e="",t=1]=n.replace("\u2212","-").replaceAll(",","").split("/");return e?Number((Number(e)/Number(t)).toPrecision(6)):NaN}async function O({field:n,sign:e,value:t}){let[i,r,o]=[await xe(n),we(t),g(t)];if(!t)return i;if(/[<>]/.test(e)){let c=e.startsWith("<")?-1:1,u=p=>Math.sign(p-r)===c||e.endsWith("=")&&p===r;return i.filter(([,p])=>p!==null&&u(p))}let[l,s]=[[],[]],a=b(o.join(""));return await y(i,c=>{let[u,p]=c,h=g(u);p!==null&&!isNaN(r)?p===r&&l.push(c):b(h.join(""))===a?l.push(c):e===":"&&o.every(m=>h.some(k=>E(k,m)))&&s.push(c)}),l.length&&(n==="kind"||n==="book")?l:[...l,...s]}function B(n){return Promise.all(n.map(async e=>{let t=new Map;return await y(await O(e),([i,,r])=>r.forEach(o=>t.set(o,i))),t}))}async function Q(n,{filters:e}){let t=n.split(/\s/).at(-1)??"",i=n.slice(0,n.length-t.length),r=e.at(-1);if(r?.sign===":"&&t.includes(":"))return(await O(r)).filter(([s])=>s.length<30&&!s.includes('"')).sort((s,a)=>a[2].length-s[2].length).slice(0,K).map(([s])=>`${r.field}:${/\s/.test(s)?`"${s}"`:s}`).map(s=>({label:s,query:`${i}${s} `}));if(!r&&t.length<3&&n)return[];let o=e.find(({field:s})=>s==="kind"),l=o&&(await O(o)).map(([s])=>s);return(await G()).filter(([s])=>s.startsWith(t.toLowerCase())&&(s!=="kind"||!o)).filter(([,,s])=>!s.length||(l?s.some(a=>l.includes(a)):t)).slice(0,K).map(([s,a])=>s+(a?">":":")).map(s=>({label:s,query:i+s}))}var ke=3,Y=4,Ee=12;async function Te(n,e){let t=[...n].slice(0,ke).join(""),i=await d.fromShelf("search/words",t)??[],r=s=>b(s)===b(n),o=i.filter(([s])=>s.startsWith(n)||r(s));!o.length&&n.length>4&&(o=i.filter(([s])=>w(s,n,!0)));let l=new Float32Array(e);for(let[s,a]of o){await T();let c=r(s)?1:.6;for(let u of a){let p=Math.floor(u/Y);l[p]=Math.max(l[p]??0,c*(2+u%Y))}}return l}async function X(n,e,t,i){let r=[...new Set(g(t))].slice(0,Ee),o=await Promise.all(r.map(c=>Te(c,e))),l=o.map(c=>Math.log(1+e/c.reduce((u,p)=>u+ +(p>0),1))),s=[],a=[];return await y(n,c=>{let[u,p]=[0,0];if(o.forEach((m,k)=>{let x=m[c.number]??0;u+=x*(l[k]??0),p+=+(x>0)}),!p||p*2<r.length)return;let h=Math.round(u*4)+ +(c.book===i);((p===r.length?s:a)[h]??=[]).push({doc:c,inText:!0})}),(s.length?s:a).reverse().flat()}async function J(n){return await d.fromShelf("search/texts",String(n.number))??""}async function D(n){R();let[e,t]=await Promise.all([W(),U(n)]),{words:i,filters:r}=t,o=await B(r),l=r.length?[]:e;r.length&&await y(e,u=>o.every(p=>p.has(u.number))&&l.push(u));let s=decodeURI(M.page().slice(d.root.length).split("/")[0]??""),a=r.length?l.filter(u=>i||u.type!=="heading"):[],c=i?await q(l,i,s):a.map(u=>({doc:u}));return{query:t,hits:c,async inText(){if(/^[a-z]?$/i.test(i))return[];let u=new Set(c.map(({doc:p})=>p));return(await X(l,e.length,i,s)).filter(({doc:p})=>!u.has(p))},values:u=>r.flatMap(({field:p},h)=>p==="kind"||p==="book"?[]:`${p} ${o[h]?.get(u.number)}`)}}var Z=1e3,ee=1e6;var ve=/^(?:(\d{0,12})d(\d{1,12}|%)|(\d{1,12}))$/;function v(n){let[e="",...t]=n.toLowerCase().replace(/[−–]/g,"-").split(/([-+])/),i=t.length<=200&&/d/i.test(n)?te(e):void 0;for(let r=0;r<t.length&&i!==void 0;r+=2){let o=te(t[r+1]??"");i=o===void 0?o:["op",t[r]??"+",i,o]}return i}function te(n){let[,e,t,i]=ve.exec(n.trim())??[];if(!t)return i?Number(i):void 0;let[r,o]=[Number(e||1),t==="%"?100:Number(t)];return t==="66"||t==="666"?r===1?re(t.length):void 0:r>Z||o<1||o>ee?void 0:["dice",r,o]}function re(n){let e=["dice",1,6];return n===1?e:["op","+",["op","*",re(n-1),10],e]}function f(n,e={},...t){let i=document.createElement(n);for(let[r,o]of Object.entries(e))typeof o=="function"?i.addEventListener(r.slice(2),o):o!==void 0&&o!==!1&&i.setAttribute(r,o===!0?"":String(o));return i.append(...t.filter(r=>!!r)),i}var ne=`.rb-search [hidden] {
  display: none;
}
.rb-search-hints {
  display: flex;
  flex: none;
  gap: 6px;
  height: 44px;
  padding: 6px 12px 2px;
  box-sizing: content-box;
  overflow-x: auto;
  scrollbar-width: none;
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
  .rb-search-side {
    display: block;
  }
}
`;var se=/([\u3040-\u9fff]|[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*)/u,[ie,j]=[40,150];function oe(n,e){let t=g(n).join("");return e.findIndex(i=>i.length<3&&e.length>1?t===i:E(t,i)||i.length>4&&w(t,i,!0))}function S(n,e){return n.split(se).map((t,i)=>i%2&&oe(t,e)>=0?f("mark",{},t):t)}function ae(n,e){let t=e.map(a=>a.slice(0,3)),i={score:0,line:n.split(`

`,1)[0]??"",start:0};for(let a of n.split(`

`)){let c=g(a).join(" ");if(t.filter(x=>c.includes(x)).length<=i.score-1)continue;let u=a.split(se),p=u.map((x,C)=>C%2?oe(x,e):-1),h=[...new Set(p)].filter(x=>x>=0),m=h.length+ +c.includes(e.join(" "));if(m<=i.score)continue;let[k]=h.sort((x,C)=>(e[C]?.length??0)-(e[x]?.length??0));if(i={score:m,line:a,start:u.slice(0,p.indexOf(k??0)).join("").length},m>e.length)break}let{line:r,start:o}=i,l=o>ie&&r.length>j?o-ie:0,s=r.slice(l,l+j)+(r.length>l+j?"\u2026":"");return l?`\u2026${s.replace(/^\S{0,20}\s/,"")}`:s}var le=12,Me=250,V=matchMedia("(min-width: 900px)"),$=class{list=f("ol",{class:"rb-search-hits"});more=f("button",{type:"button",class:"rb-button",hidden:!0,onclick:()=>this.showMore()},d.word("search-more"));side=f("section",{class:"rb-search-side","aria-label":d.word("search-preview")});hits=[];answer;preview=f("div",{class:"rb-search-preview md-typeset"});timer=0;get links(){return[...this.list.querySelectorAll(".rb-search-link")]}show(e){[this.answer,this.hits]=[e,[]],this.list.replaceChildren(),this.close(),this.add(e.hits)}add(e){let t=!this.hits.length;this.hits=this.hits.concat(e),this.fill(Math.max(le,this.list.childElementCount)),t&&this.follow(this.hits[0]?.doc)}act(){(this.list.querySelector(":scope > :focus-within")??this.list.firstElementChild)?.querySelector(".rb-search-hit > button:last-child")?.click()}showMore(){let e=this.list.childElementCount;this.fill(e+le*2),this.links[e]?.focus()}fill(e){let t=this.hits.slice(this.list.childElementCount,e);this.list.append(...t.map(i=>this.item(i))),this.more.hidden=this.hits.length<=e}item({doc:e,alias:t,inText:i}){let r=g(this.answer?.query.words??""),o=[e.about,...this.answer?.values(e)??[]].join(" \xB7 "),l=f("a",{class:"rb-search-link",href:e.url,onfocus:()=>this.follow(e)},f("b",{},...S(e.name,r)),t&&!o.includes(t)&&f("span",{}," (",...S(t,r),")"),f("small",{},...t?S(o,r):[o]));i&&this.quote(e,r,l.appendChild(f("span",{class:"rb-search-text"})));let s=(p,h)=>{let m=d.word(p),k={type:"button",class:"rb-button","aria-label":`${m}: ${e.name}`};return f("button",{...k,onclick:h},m)},a=s("search-preview",()=>{if(u.contains(this.preview)&&a.ariaExpanded==="true")return this.close();this.open(f("rb-card",{"data-key":e.key}),u),a.ariaExpanded="true"});a.ariaExpanded="false";let c=()=>this.open(f(`rb-${e.type}`,{"data-key":e.key,"data-now":!0}),u),u=f("li",{},f("div",{class:"rb-search-hit"},l,e.key&&a,e.type==="table"&&s("roll",c)));return u}async quote(e,t,i){let r=await J(e).catch(()=>"");await T(),i.isConnected&&i.append(...S(ae(r,t),t))}follow(e){clearTimeout(this.timer),V.matches&&(this.timer=setTimeout(()=>{e?.key?this.open(f("rb-card",{"data-key":e.key})):this.close()},Me))}open(e,t){this.close(),(t&&!V.matches?t:this.side).append(this.preview),this.preview.append(e),V.matches||t?.scrollIntoView({block:"start"})}close(){clearTimeout(this.timer),this.preview.replaceChildren(),this.preview.remove();for(let e of this.list.querySelectorAll("[aria-expanded=true]"))e.ariaExpanded="false"}};var Pe=120,Le=400,ce=n=>new Promise(e=>setTimeout(e,n)),H=class{constructor(e){this.frame=e;let{dialog:t,input:i,status:r}=e,{list:o,more:l,side:s}=this.results;this.main=f("div",{class:"rb-search-main"},this.help,this.dice,o,l),r.before(f("style",{},ne),this.chips),r.after(f("div",{class:"rb-search-body"},this.main,s)),i.addEventListener("input",()=>this.update()),t.addEventListener("keydown",a=>this.press(a)),t.addEventListener("click",a=>{!a.ctrlKey&&!a.metaKey&&!a.shiftKey&&a.target.closest("a[href]")&&t.close()}),t.addEventListener("close",()=>e.entered=!1)}frame;results=new $;chips=f("div",{class:"rb-search-hints",role:"group","aria-label":d.word("search-hints")});dice=f("div",{class:"rb-search-dice md-typeset"});help=f("ul",{class:"rb-search-help"},...["names","fields","dice","keys"].map(e=>f("li",{},d.word(`search-help-${e}`))));main;asked=0;answered;async update(){let{input:e,status:t}=this.frame,[i,r]=[e.value,++this.asked],o=()=>r===this.asked,l=i===this.answered;l||this.dice.replaceChildren(),v(i)&&!l&&ce(Le).then(()=>o()&&!this.dice.firstChild&&this.roll());try{let s=await D(i);if(!o()||(this.answered=i,this.help.hidden=!!i.trim(),this.results.show(s),this.main.scrollTop=0,this.report(!1),s.query.filters.length||await ce(Pe),!o()))return;Q(i,s.query).catch(()=>[]).then(u=>o()&&this.offer(u));let c=v(i)?[]:await s.inText();if(!o())return;this.results.add(c),this.report(!0)}catch{o()&&(t.textContent=d.word("search-failed"))}}report(e){let{input:t,status:i}=this.frame,r=this.results.hits.length,o=r?r>1?"count":"one":e?"none":"loading",l=!t.value.trim()||!r&&v(t.value);i.textContent=l?"":d.word(`search-${o}`,{count:r}),this.frame.entered&&this.enter()}offer(e){let{input:t}=this.frame,i=({label:r,query:o})=>f("button",{type:"button",class:"rb-chip",onclick:()=>{t.value=o,t.focus(),this.update()}},r);this.chips.replaceChildren(...e.map(i))}roll(){let e=this.frame.input.value.replace(/\s/g,"");this.dice.replaceChildren(f("rb-roll",{"data-now":!0},e))}enter(){let{dialog:e,input:t}=this.frame,[i]=this.results.hits,r=v(t.value)&&!i?.exact;if(!(t.value!==this.answered||!(i||r))){if(this.frame.entered=!1,r||!i)return this.roll();e.close(),M.go(i.doc.url)}}press(e){let{input:t}=this.frame,i=[t,...this.results.links],r=i.indexOf(e.target);if(!(r<0||e.isComposing||e.ctrlKey||e.metaKey)){if(e.key==="ArrowDown")(i[r+1]??this.results.more).focus();else if(e.key==="ArrowUp")i[r-1]?.focus();else if(e.key==="Enter"&&e.shiftKey)this.results.act();else if(e.key==="Enter"&&!r)this.enter();else{(e.key.length===1||e.key==="Backspace")&&t.focus();return}e.preventDefault()}}};var Ne,Ae=n=>(Ne??=new H(n)).update();document.currentScript.rollbook=Object.assign(Ae,{find:D});})();
