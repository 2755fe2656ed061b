//! Turns a solution and gridkit into one file.
