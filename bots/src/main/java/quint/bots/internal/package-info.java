/**
 * Players of the user's own. Not API.
 *
 * <p>A {@code GuardedBot} holds any of them to the time limit, and turns what goes wrong into a
 * failure that names it. For a program it wraps a {@code ProgramBot}, which borrows a {@code
 * BotProcess} from its {@code BotProgram} for one game, and speaks in {@code BotMessages}.
 */
@NullMarked
package quint.bots.internal;

import org.jspecify.annotations.NullMarked;
