"""cut_font.py FONT OUT: keeps what GB 2312 and JIS X 0208 have, which is everyday Chinese and Japanese."""
import sys

from fontTools import subset

pairs = [bytes([row, cell]) for row in range(0xA1, 0xFF) for cell in range(0xA1, 0xFF)]
text = "".join(pair.decode(encoding, "ignore") for encoding in ("gb2312", "euc_jp") for pair in pairs)
options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
font = subset.load_font(sys.argv[1], options)
subsetter = subset.Subsetter(options)
subsetter.populate(text=text + "～－")
subsetter.subset(font)
subset.save_font(font, sys.argv[2], options)
