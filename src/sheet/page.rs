//! The web page that shows a sheet's pictures with their names and moves.

use std::fmt;

/// It prints as HTML that needs nothing but the pictures beside it.
pub(crate) struct Page<'a> {
    pub title: &'a str,
    /// The pictures' width and height, which the page reserves before they load.
    pub size: [u32; 2],
    pub is_video: bool,
    pub cards: Vec<Card<'a>>,
}

pub(crate) struct Card<'a> {
    pub name: &'a str,
    pub moves: &'a str,
    pub setup: &'a str,
    /// The name of the picture's file, from [`FileNames`](super::FileNames), or why there is none.
    pub file: Result<String, String>,
}

impl Page<'_> {
    /// Marks a page as one that may be replaced.
    pub(crate) const SIGNATURE: &'static str = r#"<meta name="generator" content="cubereel">"#;

    fn write_card(&self, f: &mut fmt::Formatter<'_>, card: &Card) -> fmt::Result {
        let (name, [width, height]) = (Text(card.name), self.size);
        let size = format!(r#"width="{width}" height="{height}""#);
        match card.file.as_deref().map(Text) {
            Ok(file) if self.is_video => {
                write!(
                    f,
                    r#"<figure><video src="{file}" {size} controls loop muted playsinline preload="metadata"></video>"#
                )
            }
            Ok(file) => write!(f, r#"<figure><a href="{file}"><img src="{file}" {size} alt="{name}"></a>"#),
            Err(_) => write!(f, r#"<figure class="failed">"#),
        }?;
        write!(f, r#"<figcaption><h2 dir="auto">{name}</h2>"#)?;
        if !card.setup.is_empty() {
            write!(f, r#"<p class="setup">Setup: {}</p>"#, Text(card.setup))?;
        }
        write!(f, r#"<p class="moves">{}</p>"#, Text(card.moves))?;
        if let Err(fault) = &card.file {
            write!(f, r#"<p class="fault">{}</p>"#, Text(fault.lines().next().unwrap_or_default()))?;
        }
        writeln!(f, "</figcaption></figure>")
    }
}

impl fmt::Display for Page<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = Text(self.title);
        writeln!(f, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n{}", Self::SIGNATURE)?;
        writeln!(f, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        writeln!(f, "<title>{title}</title>\n<style>\n{}</style>", include_str!("page.css"))?;
        writeln!(f, "<h1>{title}</h1>\n<main>")?;
        for card in &self.cards {
            self.write_card(f, card)?;
        }
        writeln!(f, "</main>\n</html>")
    }
}

/// Users' text, which stays text in an element or in quotes.
struct Text<'a>(&'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for c in self.0.chars() {
            match c {
                '&' => f.write_str("&amp;"),
                '<' => f.write_str("&lt;"),
                '>' => f.write_str("&gt;"),
                '"' => f.write_str("&quot;"),
                _ if c.is_control() && c != '\n' => f.write_str(" "),
                _ => write!(f, "{c}"),
            }?;
        }
        Ok(())
    }
}
