//! Work shared among all cores, with its results kept in order.

use std::num::NonZero;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::{iter, panic, thread};

use crate::{Cancel, Error, Result};

/// How many jobs each core may run ahead of a slow one. It bounds the memory in use.
const LEAD: usize = 32;

/// Does `work` on each job and hands the results to `deliver` in the jobs' order, each as soon as
/// it is due, even while the next job is still awaited. The first error ends it and cancels the rest.
pub(super) fn in_order<Job: Send, Done: Send>(
    jobs: impl Iterator<Item = Job>,
    work: impl Fn(Job, &Cancel) -> Result<Done> + Sync,
    mut deliver: impl FnMut(Done) -> Result<()> + Send,
) -> Result<()> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let (work, cancel) = (&work, &Cancel::default());
    let (offer, offered) = sync_channel::<(Job, SyncSender<Result<Done>>)>(0);
    let (promise, promised) = sync_channel::<Receiver<Result<Done>>>(cores * LEAD);
    thread::scope(|scope| {
        for offered in iter::repeat_n(Arc::new(Mutex::new(offered)), cores) {
            scope.spawn(move || {
                let next_job = || offered.lock().unwrap_or_else(PoisonError::into_inner).recv();
                while let Ok((job, reply)) = next_job() {
                    // After an error nobody is waiting for it.
                    let _ = reply.send(work(job, cancel));
                }
            });
        }
        let courier = scope.spawn(move || {
            for result in promised {
                let done = result.recv().unwrap_or(Err(Error::Cancelled));
                if let Err(error) = done.and_then(&mut deliver) {
                    cancel.cancel();
                    return Err(error);
                }
            }
            Ok(())
        });
        for job in jobs {
            let (reply, result) = sync_channel(1);
            if promise.send(result).is_err() || offer.send((job, reply)).is_err() {
                break;
            }
        }
        drop((offer, promise));
        courier.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::error::invalid;

    fn collected(
        jobs: impl Iterator<Item = u64>,
        work: impl Fn(u64, &Cancel) -> Result<u64> + Sync,
    ) -> (Vec<u64>, Result<()>) {
        let mut results = Vec::new();
        let end = in_order(jobs, work, |done| {
            results.push(done);
            Ok(())
        });
        (results, end)
    }

    #[test]
    fn slow_jobs_keep_their_places() {
        let work = |job: u64, _: &Cancel| {
            thread::sleep(Duration::from_millis(if job.is_multiple_of(100) { 5 } else { 0 }));
            Ok(2 * job)
        };
        let (results, end) = collected(0..500, work);
        assert!(end.is_ok() && results.into_iter().eq((0..1000).step_by(2)));
    }

    #[test]
    fn an_error_ends_endless_jobs_and_cancels_those_under_way() {
        let work = |job: u64, cancel: &Cancel| {
            while job > 3 && !cancel.is_cancelled() {
                thread::yield_now();
            }
            if job == 3 { Err(invalid!("three")) } else { Ok(job) }
        };
        let (results, end) = collected(0.., work);
        assert_eq!(end.unwrap_err().to_string(), "three");
        assert_eq!(results, [0, 1, 2]);
    }
}
