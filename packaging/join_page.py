"""join_page.py CHECKOUT SCRIPT LICENCES OUT: fills web/page.html in."""
import base64
import html
import re
import sys
import urllib.parse
from pathlib import Path

checkout, script, licences, out = map(Path, sys.argv[1:])
parts = {
    "icon": urllib.parse.quote((checkout / "packaging/curling-lab.svg").read_bytes()),
    "style": (checkout / "web/page.css").read_text("utf-8"),
    "licences": html.escape(licences.read_text("utf-8"), quote=False),
    # A browser unpacks this faster than it would parse the longer text.
    "program": base64.b64encode(script.with_suffix(".wasm.gz").read_bytes()).decode(),
    "script": script.read_text("utf-8"),
}
if breaking := re.search("</script|<!--", parts["script"], re.IGNORECASE):
    sys.exit(f"The script has {breaking[0]}, which would break its element.")
out.write_text(re.sub(r"@(\w+)@", lambda slot: parts[slot[1]], (checkout / "web/page.html").read_text("utf-8")), "utf-8")
