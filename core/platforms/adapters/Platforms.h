#pragma once

#include "platforms/Adapter.h"

namespace jobwheel {

Platform greenhousePlatform();
Platform leverPlatform();
Platform ashbyPlatform();
Platform workablePlatform();
Platform smartRecruitersPlatform();
Platform recruiteePlatform();
Platform personioPlatform();
Platform workdayPlatform();
Platform teamtailorPlatform();
Platform bambooHrPlatform();
Platform breezyPlatform();
Platform teachingVacanciesPlatform();
Platform appliTrackPlatform();
Platform schoolSpringPlatform();
Platform edjoinPlatform();
Platform peopleAdminPlatform();
Platform jobPostingPlatform();
Platform feedPlatform();
Platform customPlatform();

} // namespace jobwheel
