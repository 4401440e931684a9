//! From characters to glyphs, and from the glyphs that were used to embedded fonts.

use std::collections::BTreeMap;

use itertools::Itertools;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::Face;
use unicode_normalization::UnicodeNormalization;

use super::{PdfError, deflated};
use crate::say;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

type BuiltIn = (&'static str, fn() -> &'static [u8], bool);

/// Each with whether it is only for bold. As WebAssembly they would be a third of the download, so
/// there the caller supplies one.
const OWN: &[BuiltIn] = match cfg!(target_arch = "wasm32") {
    true => &[],
    false => &[
        ("DejaVuSans-Bold", dejavu::sans::bold, true),
        ("DejaVuSans", dejavu::sans::regular, false),
    ],
};

/// The typefaces of one document, in the order in which they are tried.
pub(super) struct Typefaces<'a>(Vec<Typeface<'a>>);

pub(super) struct Glyph {
    /// The name of its typeface among a page's resources.
    pub typeface: &'static [u8],
    pub code: u16,
    /// In ems.
    pub advance: f32,
    /// Whether it should be bold, and its typeface is not.
    pub needs_thickening: bool,
}

struct Typeface<'a> {
    name: &'static str,
    file: &'a [u8],
    face: Face<'a>,
    only_for_bold: bool,
    codes: GlyphRemapper,
    /// What each code stands for, so that the text can be searched and copied.
    letters: BTreeMap<u16, char>,
}

impl<'a> Typefaces<'a> {
    pub fn new(supplied: Option<&'a [u8]>) -> Result<Self, PdfError> {
        let own = OWN.iter().map(|&(name, file, is_bold)| Typeface::new(name, file(), is_bold));
        let typefaces = supplied.map(|file| Typeface::new("Supplied", file, false));
        typefaces.into_iter().chain(own).collect::<Result<_, _>>().map(Self)
    }

    /// A glyph for each character, from left to right.
    pub fn set(&mut self, text: &str, is_bold: bool) -> Result<Vec<Glyph>, PdfError> {
        // From Hebrew to Myanmar, a word is more than its letters in a row.
        let is_complex = |letter| matches!(letter, '\u{590}'..='\u{109f}');
        if text.chars().tuple_windows().any(|(a, b)| is_complex(a) && is_complex(b)) {
            return Err(PdfError::ComplexScript(text.to_owned()));
        }
        let is_variation_selector = |letter| matches!(letter, '\u{fe00}'..='\u{fe0f}');
        let glyphs = text.nfc().filter(|&letter| !is_variation_selector(letter)).map(|letter| {
            let glyph = self.0.iter_mut().find_map(|typeface| typeface.glyph(letter, is_bold));
            glyph.ok_or(PdfError::MissingCharacter(letter))
        });
        glyphs.collect()
    }

    /// Writes the typefaces that were used, and returns their names and ids.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Vec<(&[u8], Ref)>, PdfError> {
        let used = self.0.iter().filter(|typeface| !typeface.letters.is_empty());
        used.map(|typeface| Ok((typeface.name.as_bytes(), typeface.embed(pdf, next)?))).collect()
    }
}

impl<'a> Typeface<'a> {
    fn new(name: &'static str, file: &'a [u8], only_for_bold: bool) -> Result<Self, PdfError> {
        let face = Face::parse(file, 0).map_err(|error| PdfError::Font(error.to_string()))?;
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return Err(PdfError::Font(say!("pdf-no-outlines")));
        }
        let (codes, letters) = (GlyphRemapper::new(), BTreeMap::new());
        Ok(Self { name, file, face, only_for_bold, codes, letters })
    }

    fn glyph(&mut self, letter: char, is_bold: bool) -> Option<Glyph> {
        let id = self.face.glyph_index(letter).filter(|_| is_bold || !self.only_for_bold)?;
        let code = self.codes.remap(id.0);
        self.letters.entry(code).or_insert(letter);
        let needs_thickening = is_bold && !self.face.is_bold();
        Some(Glyph {
            typeface: self.name.as_bytes(),
            code,
            advance: self.advance(id.0),
            needs_thickening,
        })
    }

    fn advance(&self, id: u16) -> f32 {
        let units = self.face.glyph_hor_advance(ttf_parser::GlyphId(id)).unwrap_or(0);
        f32::from(units) / f32::from(self.face.units_per_em())
    }

    fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, PdfError> {
        let subset = subsetter::subset(self.file, 0, &self.codes)
            .map_err(|error| PdfError::Font(error.to_string()))?;
        let [id, glyphs_id, descriptor_id, letters_id, file_id] = [(); 5].map(|()| next.bump());
        let is_truetype = self.face.tables().glyf.is_some();
        // Six capitals and a plus mark a font as a subset.
        let name = format!("WHYDOK+{}", self.name);
        let name = Name(name.as_bytes());
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(letters_id);

        let mut glyphs = pdf.cid_font(glyphs_id);
        glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor_id);
        if is_truetype {
            glyphs.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        } else {
            glyphs.subtype(CidFontType::Type0);
        }
        let widths = self.codes.remapped_gids().map(|id| 1000.0 * self.advance(id));
        glyphs.widths().consecutive(0, widths);
        drop(glyphs);

        let scaled = |units: i16| 1000.0 * f32::from(units) / f32::from(self.face.units_per_em());
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = self.face.global_bounding_box();
        let mut descriptor = pdf.font_descriptor(descriptor_id);
        descriptor
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(scaled(x_min), scaled(y_min), scaled(x_max), scaled(y_max)))
            .italic_angle(0.0)
            .ascent(scaled(self.face.ascender()))
            .descent(scaled(self.face.descender()))
            .cap_height(scaled(self.face.capital_height().unwrap_or(self.face.ascender())))
            .stem_v(90.0)
            .pair(Name(if is_truetype { b"FontFile2" } else { b"FontFile3" }), file_id);
        drop(descriptor);

        let mut letters = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        self.letters.iter().for_each(|(&code, &letter)| letters.pair(code, letter));
        pdf.cmap(letters_id, &letters.finish());

        let packed = deflated(&subset);
        let mut file = pdf.stream(file_id, &packed);
        file.filter(Filter::FlateDecode);
        if is_truetype {
            file.pair(Name(b"Length1"), subset.len() as i32);
        } else {
            file.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        Ok(id)
    }
}
