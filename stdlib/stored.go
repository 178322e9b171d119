package stdlib

// rulesVersion goes into the fingerprint of all that a store holds. Raise it whenever a built-in, or the language, gives
// another answer than it did, as after a fault has been mended. A test asks about this when the rules of a game change.
const rulesVersion = 1
