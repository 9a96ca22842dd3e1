//! Times contenders by turns, since a shared machine's speed drifts.

use std::env;
use std::time::Instant;

/// `cargo bench -- --test` runs everything once, for the comparisons of outputs.
#[must_use]
pub fn is_dry_run() -> bool {
    env::args().any(|argument| argument == "--test")
}

/// The geometric mean of `values`.
#[must_use]
pub fn geometric_mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value.ln(), count + 1.0));
    (sum / count).exp()
}

/// The seconds that `work` takes.
pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// For each of `count` contenders, the least that `sample` gives in `rounds` turns: whatever else
/// runs on the machine only ever adds time.
pub fn by_turns(count: usize, rounds: usize, mut sample: impl FnMut(usize) -> f64) -> Vec<f64> {
    let mut least = vec![f64::INFINITY; count];
    for _ in 0..if is_dry_run() { 1 } else { rounds } {
        for (contender, least) in least.iter_mut().enumerate() {
            *least = least.min(sample(contender));
        }
    }
    least
}

/// For each of `count` contenders, the nanoseconds of one call. `run(contender, calls)` makes them.
pub fn nanoseconds(count: usize, rounds: usize, mut run: impl FnMut(usize, u32)) -> Vec<f64> {
    const SAMPLE_SECONDS: f64 = 100e-6;
    let mut calls = 1;
    while seconds(|| run(0, calls)).min(seconds(|| run(0, calls))) < SAMPLE_SECONDS {
        calls *= 2;
    }
    by_turns(count, if calls > 1 { rounds } else { rounds / 20 + 1 }, |contender| {
        // Untimed, so that the caches hold this contender's data and not the last one's.
        run(contender, calls / 8 + 2);
        seconds(|| run(contender, calls)) * 1e9 / f64::from(calls)
    })
}
