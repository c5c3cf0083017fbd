add_library(metablobs_core STATIC)
metablobs_layer(metablobs_core)
metablobs_resources(metablobs_core presets)
metablobs_resources(metablobs_core palettes)
target_compile_definitions(metablobs_core PUBLIC METABLOBS_VERSION="${PROJECT_VERSION}")
target_link_libraries(metablobs_core
    PUBLIC Qt6::Gui
    PRIVATE Qt6::Svg hwy::hwy TBB::tbb nlohmann_json::nlohmann_json PkgConfig::muparser GIF::GIF PNG::PNG
        PkgConfig::webp PkgConfig::zip)
