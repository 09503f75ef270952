// Included ahead of a variant in its proof build. It declares nothing else, so that the variant
// still sees only the names that it includes for itself.
#pragma once

/// Returns twice: true to run the print call, and false once that call is over and undone.
bool golf_proof_enter();
/// Undoes the print call.
int golf_proof_leave();
/// Stops the program if a print function runs anywhere but in a print call.
void golf_proof_require_copy();
