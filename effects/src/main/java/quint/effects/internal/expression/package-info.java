/**
 * The small typed language inside a step's settings. It is parsed and checked when the pack loads,
 * and compiled to nodes that read a game's arrays directly. Not API.
 */
@NullMarked
package quint.effects.internal.expression;

import org.jspecify.annotations.NullMarked;
