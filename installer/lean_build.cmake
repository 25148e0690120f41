# Passed as CMAKE_PROJECT_INCLUDE when llama-cpp-python is built from source. Halves the build time.

function(surtitle_merge_model_sources)
  get_target_property(folder llama SOURCE_DIR)
  get_target_property(sources llama SOURCES)
  set_target_properties(llama PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 24)
  foreach(source IN LISTS sources)
    get_filename_component(path "${source}" ABSOLUTE BASE_DIR "${folder}")
    # File-local names clash when their files are compiled as one.
    file(STRINGS "${path}" local_names REGEX "^(static|namespace|struct|class|#define)")
    if(local_names OR NOT path MATCHES "/src/models/")
      set_source_files_properties("${path}" TARGET_DIRECTORY llama
                                  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
endfunction()

if(PROJECT_NAME STREQUAL "llama.cpp")
  # The binding forces this on in the cache, but never loads the library.
  set(LLAMA_BUILD_COMMON OFF)
  # GCC optimises the set-up of Intel's AMX tiles away, and the first batch dies of an illegal instruction.
  if(NOT MSVC)
    add_compile_options(-U__AMX_INT8__)
  endif()
  cmake_language(DEFER CALL surtitle_merge_model_sources)
endif()
