"""Brings po/*.po up to date with src/general/language/messages.def. A new message is left empty, and a changed one is marked fuzzy."""
import re
import subprocess
import tempfile
from pathlib import Path

checkout = Path(__file__).resolve().parent.parent
quoted = r'"(?:[^"\\]|\\.)*"'
template = ['msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n']
section = ""
for line in (checkout / "src/general/language/messages.def").read_text("utf-8").splitlines():
    if heading := re.fullmatch(r"// ([a-z_/]+)", line):
        section = heading[1]
    if message := re.fullmatch(rf"CURLING_\w+\((\w+), ({quoted})(?:, ({quoted}))?\)", line):
        key, first, several = message.groups()
        texts = f'msgid_plural {several}\nmsgstr[0] ""' if several else 'msgstr ""'
        template.append(f'#. {section}\nmsgctxt "{key}"\nmsgid {first}\n{texts}\n')

with tempfile.TemporaryDirectory() as folder:
    pot = Path(folder) / "messages.pot"
    pot.write_text("\n".join(template), "utf-8")
    for po in sorted(checkout.glob("po/*.po")):
        subprocess.run(["msgmerge", "--quiet", "--no-wrap", "--update", "--backup=none", po, pot], check=True)
        subprocess.run(["msgattrib", "--no-wrap", "--no-obsolete", "--output-file", po, po], check=True)
