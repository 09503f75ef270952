// Included ahead of a variant in its proof build. It declares nothing else, so that the variant
// still sees only the names that it includes for itself.
#pragma once

/// Forks. Returns true in the copy, and false in the program once the copy has ended.
bool golf_proof_enter();
/// Ends the copy.
int golf_proof_leave();
/// Stops the program if a print function runs anywhere but in a copy.
void golf_proof_require_copy();
