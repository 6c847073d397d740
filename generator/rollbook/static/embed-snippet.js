"use strict";(()=>{var e=document.currentScript,t=e.rollbook;t.table(e.parentElement,{...t,file:async()=>t});})();
