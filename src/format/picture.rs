//! A picture as an input like any other.

use std::io::Read;

use super::base::{At, Fault, Format, MAX_DOCUMENT, message, over_document_limit};
use super::draft::{Draft, Partition};
use crate::board::Position;
use crate::photo;

pub fn read(input: impl Read) -> Result<Vec<Draft>, Fault> {
    let mut file = Vec::new();
    let read = input.take(MAX_DOCUMENT as u64 + 1).read_to_end(&mut file);
    read.map_err(|cause| At::START.error(message!("read-failure", cause = cause.to_string())))?;
    if file.len() > MAX_DOCUMENT {
        return Err(At::START.error(over_document_limit()));
    }
    let sightings = photo::read(&file)
        .map_err(|fault| At::START.error(message!("read-picture", fault = fault.to_string())))?;
    Ok(sightings.iter().map(|sighting| draft(&sighting.position)).collect())
}

fn draft(position: &Position) -> Draft {
    let (puzzle, geometry) = (position.puzzle(), position.puzzle().geometry());
    let regions = || Partition::Regions(geometry.regions().clone());
    Draft {
        givens: puzzle.givens().clone(),
        givens_are_certain: position.placed().is_some(),
        placed: position.digits(),
        partition: Some(geometry.box_shape().map_or_else(regions, Partition::Boxes)),
        unread: puzzle.unread().to_vec(),
        doubtful: puzzle.doubtful().to_vec(),
        ..Draft::new(Format::Picture, At::START, puzzle.size())
    }
}
