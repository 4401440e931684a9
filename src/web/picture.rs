//! A puzzle from the camera, or from a picture.

use data_encoding::BASE64;
use serde::Deserialize;
use serde_json::json;

use super::bringing::new_game;
use super::showing::{Reply, Studio};
use crate::{photo, say};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Picture {
    /// In base 64.
    File(String),
}

impl Picture {
    /// The game, with the grid as it was seen.
    pub fn answer(self, studio: &Studio) -> Reply {
        let Self::File(encoded) = self;
        let sightings = photo::read(&BASE64.decode(encoded.as_bytes())?);
        let sightings =
            sightings.map_err(|fault| say!("web-picture", fault = fault.to_string()))?;
        let mut game =
            new_game(&sightings[0].position, Vec::new(), sightings.len() > 1, studio.solver);
        game["picture"] = json!(BASE64.encode(&sightings[0].straightened()));
        Ok(game)
    }
}
