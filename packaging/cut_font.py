"""cut_font.py NOTO_FOLDER CHECKOUT LANGUAGE OUT: one language's face, at the regular weight, with its everyday characters.

Those are GB 2312 for Chinese and JIS X 0208 for Japanese, and whatever else our own texts use."""
import sys
from pathlib import Path

from fontTools import subset
from fontTools.varLib import instancer

noto, checkout, language, out = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], sys.argv[4]
face, encoding = {"zh": ("sc", "gb2312"), "ja": ("jp", "euc_jp")}[language]
pairs = (bytes([row, cell]) for row in range(0xA1, 0xFF) for cell in range(0xA1, 0xFF))
text = "".join(pair.decode(encoding, "ignore") for pair in pairs) + "～－"
for ours in [checkout / f"po/{language}.po", *checkout.glob("levels/*.curling")]:
    text += ours.read_text("utf-8")

options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"], notdef_outline=True)
options.drop_tables += ["BASE", "GDEF", "GPOS", "GSUB", "STAT", "vhea", "vmtx", "HVAR", "VVAR"]
font = subset.load_font(noto / f"NotoSansCJK{face}-VF.ttf", options)
subsetter = subset.Subsetter(options)
subsetter.populate(unicodes={ord(c) for c in text if ord(c) >= 0x2000})
subsetter.subset(font)
instancer.instantiateVariableFont(font, {"wght": 400}, inplace=True, optimize=False)
# A PDF names a font by this, and the variable one is named after its thinnest weight.
font["name"].setName(f"NotoSansCJK{face}-Regular", 6, 3, 1, 0x409)
subset.save_font(font, out, options)
