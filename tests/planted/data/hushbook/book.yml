title: Hushbooktitle
summary: hushbooksummary
credits: hushbookcredits
extends: town
gm: true
