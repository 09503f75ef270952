// Included ahead of a variant in its proof build, whether that is C or C++. It declares nothing
// else, so that the variant still sees only the names that it includes for itself.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(modernize-redundant-void-arg)
/// Returns twice: nonzero to run the print call, and zero once that call is over and undone.
int golf_proof_enter(void);
/// Undoes the print call.
int golf_proof_leave(void);
/// Stops the program if a print function runs anywhere but in a print call.
void golf_proof_require_copy(void);
// NOLINTEND(modernize-redundant-void-arg)

#ifdef __cplusplus
}
#endif
