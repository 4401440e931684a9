//! Reading a photo of the size that a phone takes.

use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use image::imageops::FilterType;

use crate::harness::{Bench, peak_megabytes};

pub fn run(bench: &Bench) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (small, large) = (bench.photo("image1020.jpg"), folder.path().join("large.jpg"));
    image::open(&small)?.resize_exact(3000, 4000, FilterType::CatmullRom).save(&large)?;
    println!(
        "| `count` on a photo | Time | Times that of unpacking it | Peak memory |\n| --- | --- | --- | --- |"
    );
    for (name, path) in [("1.2 megapixels", small), ("12 megapixels", large)] {
        let mut runs = Vec::new();
        for _ in 0..7 {
            let started = Instant::now();
            image::open(&path)?;
            let (unpacking, started, mut peak) = (started.elapsed(), Instant::now(), 0.0);
            let mut child =
                bench.whydoku(&["count", "-q"]).arg(&path).stdout(Stdio::piped()).spawn()?;
            while child.try_wait()?.is_none() {
                peak = peak_megabytes(child.id()).unwrap_or(peak);
                sleep(Duration::from_millis(2));
            }
            runs.push((
                started.elapsed().as_secs_f64(),
                started.elapsed().div_duration_f64(unpacking),
                peak,
            ));
            ensure!(child.wait_with_output()?.stdout == b"1\n", "{name} is misread");
        }
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (seconds, ratio, peak) = runs[runs.len() / 2];
        println!("| {name} | {seconds:.2} s | {ratio:.1} | {peak:.0} MB |");
    }
    Ok(())
}
