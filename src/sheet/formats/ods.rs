//! LibreOffice's workbooks.
//!
//! Their XML holds each cell as it is shown, which a name needs. The workbook library gives values
//! instead, and fills in every blank cell that a file repeats.

use std::collections::HashSet;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::zipped::{check_worksheets, damaged, worksheet};
use crate::Result;
use crate::sheet::grid::{Budget, Grid, Row};

/// What LibreOffice has.
const MOST_COLUMNS: usize = 16_384;

#[derive(Default)]
struct Workbook {
    grids: Vec<Grid>,
    budget: Budget,
    /// The style that is being defined, and those that hide a worksheet.
    style: String,
    hiding_styles: HashSet<String>,
    is_hidden: bool,
    /// How many rows and columns lie before the cell that is being read, and how often each repeats.
    before: [usize; 2],
    repeats: [usize; 2],
    /// Those of the row so far, with their columns.
    cells: Vec<(usize, String)>,
    /// Their bytes.
    in_row: usize,
    text: String,
    is_in_paragraph: bool,
}

pub(super) fn read(content: &[u8]) -> Result<Vec<Grid>> {
    let (mut xml, mut workbook) = (Reader::from_reader(content), Workbook::default());
    xml.config_mut().expand_empty_elements = true;
    loop {
        match xml.read_event().map_err(damaged)? {
            // Comments and drawings have paragraphs too.
            Event::Start(tag) if matches!(tag.local_name().as_ref(), "annotation" | "frame" | "shapes") => {
                xml.read_to_end(tag.name()).map_err(damaged)?;
            }
            Event::Start(tag) => workbook.open(&tag)?,
            Event::End(tag) => workbook.close(tag.local_name().as_ref())?,
            Event::Text(text) if workbook.is_in_paragraph => workbook.text += text.as_ref(),
            Event::GeneralRef(name) if workbook.is_in_paragraph => {
                workbook.text += &unescape(&format!("&{};", name.as_ref())).map_err(damaged)?;
            }
            Event::Eof => return Ok(workbook.grids),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|it| it.key.local_name().as_ref() == name)?;
    Some(unescape(&found.value).ok()?.into_owned())
}

impl Workbook {
    fn open(&mut self, tag: &BytesStart<'_>) -> Result<()> {
        let count = |name: &str| attribute(tag, name).and_then(|text| text.parse::<u32>().ok()).unwrap_or(1) as usize;
        match tag.local_name().as_ref() {
            "style" => self.style = attribute(tag, "name").unwrap_or_default(),
            "table-properties" if attribute(tag, "display").is_some_and(|shown| shown == "false") => {
                self.hiding_styles.insert(self.style.clone());
            }
            "table" => {
                self.is_hidden = attribute(tag, "style-name").is_some_and(|style| self.hiding_styles.contains(&style));
                if !self.is_hidden {
                    self.grids.push(worksheet(&attribute(tag, "name").unwrap_or_default()));
                }
                self.before = [0, 0];
                check_worksheets(self.grids.len())?;
            }
            "table-row" => (self.before[1], self.repeats[0]) = (0, count("number-rows-repeated")),
            "table-cell" | "covered-table-cell" => self.repeats[1] = count("number-columns-repeated"),
            "p" => self.is_in_paragraph = true,
            "s" | "tab" => self.text.push(' '),
            "line-break" => self.text.push('\n'),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<()> {
        match name {
            "p" => {
                self.is_in_paragraph = false;
                self.text.push('\n');
            }
            "table-cell" | "covered-table-cell" => self.end_cell()?,
            "table-row" => self.end_row()?,
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self) -> Result<()> {
        let (text, first) = (std::mem::take(&mut self.text), self.before[1]);
        self.before[1] = MOST_COLUMNS.min(first + self.repeats[1]);
        if !text.trim().is_empty() {
            self.in_row += text.len() * (self.before[1] - first);
            self.budget.check_length(self.in_row)?;
            self.cells.extend((first..self.before[1]).map(|column| (column, text.clone())));
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<()> {
        let (cells, first) = (std::mem::take(&mut self.cells), self.before[0] + 1);
        (self.before[0], self.in_row) = (self.before[0] + self.repeats[0], 0);
        let Some(grid) = self.grids.last_mut() else { return Ok(()) };
        if self.is_hidden || cells.is_empty() {
            return Ok(());
        }
        for number in first..=self.before[0] {
            let mut row = Row::new(number);
            for (column, text) in &cells {
                row.push(*column, text);
            }
            self.budget.spend_cells(cells.len() - row.cells.len())?;
            grid.push(row, &mut self.budget)?;
        }
        Ok(())
    }
}
