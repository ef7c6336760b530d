//! Jobs whose ranks are threads, on the real paths.

mod collectives;
mod failures;
mod messages;
mod recovery;
mod topology;

use backstay::World;
use backstay::boot::Job;
use backstay::settings::Settings;

/// Runs `work` on a rank for each entry of `hosts`, and finalizes.
fn job_with(hosts: &[usize], settings: Settings, work: impl Fn(&World) + Sync) {
    ranks(hosts, settings, |world| {
        work(&world);
        world.finalize().unwrap();
    });
}

fn ranks(hosts: &[usize], settings: Settings, work: impl Fn(World) + Sync) {
    std::thread::scope(|scope| {
        for job in Job::in_threads(hosts, settings) {
            scope.spawn(|| work(World::join(job).unwrap()));
        }
    });
}

fn job(hosts: &[usize], work: impl Fn(&World) + Sync) {
    job_with(hosts, Settings::default(), work);
}

/// Runs `work` on two ranks that share memory, and on two that do not.
fn pairs(work: impl Fn(&World) + Sync) {
    job(&[0, 0], &work);
    job(&[0, 1], &work);
}

/// Bytes that differ with `seed` and with their place.
fn pattern(seed: usize, len: usize) -> Vec<u8> {
    let mut block = vec![0; len.min(4099)];
    fastrand::Rng::with_seed(seed as u64).fill(&mut block);
    let mut bytes = block.repeat(len.div_ceil(4099));
    bytes.truncate(len);
    bytes
}
