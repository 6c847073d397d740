format: 1
title: Our Homebrew
extends: salvage
