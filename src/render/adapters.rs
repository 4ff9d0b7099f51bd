//! Which back ends and adapters are tried, and in what order.

use wgpu::{Adapter, Backend, Backends, DeviceType, Instance};

use crate::error::invalid;
use crate::platform::Platform;
use crate::{Error, Result};

/// The variable by which programs built on wgpu are told their back end.
const VARIABLE: &str = "WGPU_BACKEND";

/// What to install where there is no adapter.
pub(crate) fn advice(platform: Platform) -> &'static str {
    match platform {
        Platform::Windows | Platform::MacOs => "update the graphics driver",
        Platform::Linux => {
            "without a GPU, install Mesa's software driver: `apt install mesa-vulkan-drivers libvulkan1` on Debian \
             and Ubuntu, `dnf install mesa-vulkan-drivers` on Fedora, `pacman -S vulkan-swrast` on Arch"
        }
    }
}

/// The best first.
fn backends_of(platform: Platform) -> &'static [Backend] {
    match platform {
        // Some of Intel's drivers crash as soon as their Vulkan is loaded.
        Platform::Windows => &[Backend::Dx12, Backend::Vulkan],
        Platform::MacOs => &[Backend::Metal],
        Platform::Linux => &[Backend::Vulkan],
    }
}

fn backend_named(name: &str) -> Option<Backend> {
    match name.trim() {
        "vulkan" | "vk" => Some(Backend::Vulkan),
        "dx12" | "d3d12" => Some(Backend::Dx12),
        "metal" | "mtl" => Some(Backend::Metal),
        "gl" | "gles" | "opengl" => Some(Backend::Gl),
        _ => None,
    }
}

/// The adapters that may be used.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct AdapterChoice {
    /// In the order in which they are tried.
    backends: Vec<Backend>,
    /// `cpu`, or part of a name, in lower case; empty for any.
    name: String,
}

/// An adapter, with the instance that a surface for it must come from.
pub(crate) struct Candidate {
    pub instance: Instance,
    pub adapter: Adapter,
}

impl AdapterChoice {
    /// `wanted` is a back end, part of an adapter's name, `cpu`, or a back end, a colon and one of those.
    pub(crate) fn new(wanted: Option<&str>) -> Result<Self> {
        Self::on(Platform::CURRENT, wanted.unwrap_or_default(), &std::env::var(VARIABLE).unwrap_or_default())
    }

    fn on(platform: Platform, wanted: &str, variable: &str) -> Result<Self> {
        let (wanted, own) = (wanted.to_lowercase(), backends_of(platform));
        let listed = own.iter().map(|backend| backend.to_str()).collect::<Vec<_>>().join(" or ");
        let (first, rest) = wanted.split_once(':').unwrap_or((&wanted, ""));
        match backend_named(first) {
            Some(backend) if own.contains(&backend) => {
                return Ok(Self { backends: vec![backend], name: rest.trim().to_owned() });
            }
            // `gl` may also be part of a name.
            Some(Backend::Gl) | None => {}
            Some(backend) => {
                return Err(invalid!("this system has no {backend} back end; cubereel uses {listed} here"));
            }
        }
        if variable.trim().is_empty() {
            return Ok(Self { backends: own.to_vec(), name: wanted });
        }
        let mut backends: Vec<_> = variable.to_lowercase().split(',').filter_map(backend_named).collect();
        backends.retain(|backend| own.contains(backend));
        if backends.is_empty() {
            return Err(Error::Environment(format!(
                "{VARIABLE} is {variable:?}, but cubereel uses {listed} here; unset it, or name one of those"
            )));
        }
        Ok(Self { backends, name: wanted })
    }

    /// Every adapter of its back ends, whatever its name.
    pub(crate) fn list(&self) -> Vec<Adapter> {
        self.backends.iter().flat_map(|&backend| candidates(backend)).map(|candidate| candidate.adapter).collect()
    }

    /// Tries `open` on each adapter, the best first, until it works. A back end is loaded only if
    /// no GPU of the ones before it has worked.
    pub(crate) fn first_that_works<T>(&self, mut open: impl FnMut(Candidate) -> Result<T>) -> Result<T> {
        let mut names = Vec::new();
        let fitting = self.backends.iter().flat_map(|&backend| candidates(backend)).filter(|candidate| {
            let info = candidate.adapter.get_info();
            names.push(info.name.clone());
            self.fits(&info.name, info.device_type)
        });
        let is_software = |candidate: &Candidate| candidate.adapter.get_info().device_type == DeviceType::Cpu;
        let outcome = first_success(fitting, is_software, &mut open);
        outcome.unwrap_or_else(|| Err(self.none_fits(&names)))
    }

    fn fits(&self, name: &str, kind: DeviceType) -> bool {
        if self.name == "cpu" { kind == DeviceType::Cpu } else { name.to_lowercase().contains(&self.name) }
    }

    fn none_fits(&self, names: &[String]) -> Error {
        let kind = match self.name.as_str() {
            "cpu" => "software",
            part if !names.is_empty() => {
                return invalid!("no adapter's name holds {part:?}; there is {}", names.join(", "));
            }
            _ => "graphics",
        };
        Error::Environment(format!("no {kind} adapter was found; {}", advice(Platform::CURRENT)))
    }
}

/// The first success of `open`, or else its last failure. Those that `can_wait` are tried after all others.
fn first_success<C, T>(
    candidates: impl Iterator<Item = C>,
    can_wait: impl Fn(&C) -> bool,
    mut open: impl FnMut(C) -> Result<T>,
) -> Option<Result<T>> {
    let (mut waiting, mut outcome) = (Vec::new(), None);
    for candidate in candidates {
        if can_wait(&candidate) {
            waiting.push(candidate);
        } else if outcome.insert(open(candidate)).is_ok() {
            return outcome;
        }
    }
    for candidate in waiting {
        if outcome.insert(open(candidate)).is_ok() {
            break;
        }
    }
    outcome
}

/// Loads a back end, and gives its adapters, the best first.
fn candidates(backend: Backend) -> Vec<Candidate> {
    let (backends, flags) = (Backends::from(backend), wgpu::InstanceFlags::empty().with_env());
    let instance = Instance::new(wgpu::InstanceDescriptor {
        backends,
        flags,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let mut adapters = pollster::block_on(instance.enumerate_adapters(backends));
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::VirtualGpu | DeviceType::Other => 2,
        DeviceType::Cpu => 3,
    });
    adapters.into_iter().map(|adapter| Candidate { instance: instance.clone(), adapter }).collect()
}

#[cfg(test)]
mod tests {
    use Backend::{Dx12, Metal, Vulkan};
    use Platform::{Linux, MacOs, Windows};

    use super::*;

    #[test]
    fn a_flag_beats_the_variable_which_beats_the_platform() {
        for (platform, wanted, variable, backends, name) in [
            (Windows, "", "", &[Dx12, Vulkan][..], ""),
            (Windows, "Intel", "", &[Dx12, Vulkan], "intel"),
            (Windows, "", "Vulkan, gl, dx12", &[Vulkan, Dx12], ""),
            (Windows, "DX12", "vulkan", &[Dx12], ""),
            (Windows, "vulkan: GeForce", "", &[Vulkan], "geforce"),
            (MacOs, "", "", &[Metal], ""),
            (Linux, "vulkan:cpu", "gl", &[Vulkan], "cpu"),
            (Linux, "gl", " ", &[Vulkan], "gl"),
        ] {
            let expected = AdapterChoice { backends: backends.to_vec(), name: name.into() };
            assert_eq!(AdapterChoice::on(platform, wanted, variable).unwrap(), expected);
        }
        let refusal = |platform, wanted, variable| AdapterChoice::on(platform, wanted, variable).unwrap_err();
        assert!(refusal(Linux, "dx12", "").is_bad_input());
        assert!(
            refusal(MacOs, "", "vulkan").to_string().contains("WGPU_BACKEND is \"vulkan\", but cubereel uses metal")
        );
    }

    /// What is found and what is tried, in order, where only `working` works.
    fn steps(adapters: &[&'static str], working: &str) -> String {
        let log = std::cell::RefCell::new(Vec::new());
        let found = adapters.iter().inspect(|name| log.borrow_mut().push(format!("find {name}")));
        let open = |name: &&str| {
            log.borrow_mut().push(format!("try {name}"));
            if *name == working { Ok(()) } else { Err(Error::Cancelled) }
        };
        let outcome = first_success(found, |name| **name == "software", open);
        assert_eq!(outcome.unwrap().is_ok(), adapters.contains(&working));
        log.take().join(", ")
    }

    #[test]
    fn a_failure_leads_to_the_next_adapter_and_software_comes_last() {
        let all = ["dx12", "software", "vulkan"];
        assert_eq!(steps(&all, "dx12"), "find dx12, try dx12");
        assert_eq!(steps(&all, "vulkan"), "find dx12, try dx12, find software, find vulkan, try vulkan");
        assert!(steps(&all, "software").ends_with("try vulkan, try software"));
        assert!(steps(&all, "none").ends_with("try vulkan, try software"));
    }
}
