/**
 * Abbey written a second time, on int arrays with no events and no interpreter. It is the speed
 * limit for a scripted engine, and an oracle for its rules, so it shares no code with the engine.
 */
@NullMarked
package quint.bench.plain;

import org.jspecify.annotations.NullMarked;
