cmake_minimum_required(VERSION 3.20)
project(surtitle_kernels CXX)

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  message(FATAL_ERROR "GCC for Windows does not align its stack for AVX. Use Microsoft's compiler.")
endif()

# llama-cpp-python installs the headers of the llama.cpp that it holds.
find_package(Python REQUIRED COMPONENTS Interpreter)
find_path(GGML_HEADERS ggml.h PATHS "${Python_SITEARCH}/include" NO_DEFAULT_PATH REQUIRED)

add_library(products MODULE source/graph.cpp source/processor.cpp source/avx2.cpp source/avx512.cpp)
target_include_directories(products PRIVATE "${GGML_HEADERS}")
target_compile_features(products PRIVATE cxx_std_17)
set_target_properties(products PROPERTIES CXX_VISIBILITY_PRESET hidden)
install(TARGETS products LIBRARY DESTINATION surtitle_kernels)

# Only these files may hold newer instructions, so that the library loads on any processor.
if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
  set_property(SOURCE source/avx2.cpp PROPERTY COMPILE_OPTIONS /arch:AVX2)
  set_property(SOURCE source/avx512.cpp PROPERTY COMPILE_OPTIONS /arch:AVX512)
else()
  set(avx2 -mavx2 -mfma -mf16c)
  set_property(SOURCE source/avx2.cpp PROPERTY COMPILE_OPTIONS ${avx2})
  set_property(SOURCE source/avx512.cpp PROPERTY COMPILE_OPTIONS ${avx2} -mavx512f -mavx512vnni)
  set_property(SOURCE source/processor.cpp PROPERTY COMPILE_OPTIONS -mxsave)
endif()

# GCC would put the sums off until their terms no longer fit the registers, which makes AVX2 a fifth slower.
target_compile_options(products PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-reassoc;-fno-tree-ter>")
