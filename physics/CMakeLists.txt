add_library(metablobs_physics STATIC)
metablobs_layer(metablobs_physics)
target_link_libraries(metablobs_physics PUBLIC metablobs_core PRIVATE box2d::box2d hwy::hwy)
