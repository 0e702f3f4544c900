"""Trains an Annif project named `venues` in a folder, with the svc backend, on a file of works."""

import json
import subprocess
import sys
from pathlib import Path

from nltk.tokenize.punkt import PunktParameters, save_punkt_params

folder, works = Path(sys.argv[1]), [json.loads(line) for line in open(sys.argv[2], encoding="utf-8")]
numbers = {venue: number for number, venue in enumerate({work["venue"] for work in works})}

# An untrained sentence splitter spares Annif a download. Its classifier reads only words.
splitter = folder / "tokenizers/punkt_tab/english"
splitter.mkdir(parents=True)
save_punkt_params(PunktParameters(), str(splitter))

settings = "name=Venues\nlanguage=en\nbackend=svc\nanalyzer=snowball(english)\nvocab=venues\nmin_df=2"
(folder / "projects.cfg").write_text(f"[venues]\n{settings}\n")
(folder / "venues.tsv").write_text("".join(f"<urn:venue:{n}>\t{venue}\n" for venue, n in numbers.items()))
with open(folder / "works.tsv", "w", encoding="utf-8") as lines:
    for work in works:
        text = " ".join(f"{work['title']} {work.get('abstract', '')}".split())
        lines.write(f"{text}\t<urn:venue:{numbers[work['venue']]}>\n")

annif = Path(sys.executable).with_name("annif")
subprocess.run([annif, "load-vocab", "--language", "en", "venues", "venues.tsv"], cwd=folder, check=True)
subprocess.run([annif, "train", "venues", "works.tsv"], cwd=folder, check=True)
