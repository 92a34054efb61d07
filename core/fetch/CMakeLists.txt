jobwheel_library(jobwheel_fetch
    SOURCES
        AddressGuard.cpp BlockSigns.cpp CurlLoop.cpp FetchJob.cpp HostLedger.cpp HostThrottle.cpp HttpClient.cpp
        HttpTransfer.cpp Origin.cpp PageText.cpp RedirectChain.cpp RetryPolicy.cpp RobotsCache.cpp RobotsRules.cpp
        WebFetcher.cpp
        browser/Browser.cpp browser/BrowserPool.cpp browser/ChromiumProcess.cpp browser/GuardProxy.cpp
        browser/PageLoad.cpp browser/Settling.cpp browser/Tab.cpp
    USES jobwheel_model jobwheel_redis CURL::libcurl Qt6::Network)
jobwheel_resources(jobwheel_fetch host_scripts lua/host-claim.lua lua/host-pause.lua lua/host-renew.lua)
