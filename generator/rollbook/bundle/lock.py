"""Locks bytes with a passphrase. `generator/web/offline/lock.ts` opens them."""

import os
import unicodedata
from collections.abc import Iterable, Iterator

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.pbkdf2 import PBKDF2HMAC

ROUNDS = 600_000
# Whoever has the file can try passphrases for as long as they like.
SHORTEST_PASSPHRASE = 12


def locked(plain: Iterable[bytes], passphrase: str) -> Iterator[bytes]:
    """16 bytes of salt, 12 of nonce, then AES-256-GCM with its tag."""
    salt, nonce = os.urandom(16), os.urandom(12)
    # Keyboards differ in how they encode accents, and those of phones add a space after a word.
    typed = unicodedata.normalize("NFKC", passphrase).strip().encode()
    key = PBKDF2HMAC(SHA256(), 32, salt, ROUNDS).derive(typed)
    cipher = Cipher(algorithms.AES(key), modes.GCM(nonce)).encryptor()
    yield salt + nonce
    yield from map(cipher.update, plain)
    yield cipher.finalize() + cipher.tag
