import "../site/site";
