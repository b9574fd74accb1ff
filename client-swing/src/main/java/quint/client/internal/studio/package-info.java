/**
 * The designer's window: a pack's YAML, the card under the caret, and a table to try it on. {@code
 * PackWorkspace} and {@code Sandbox} are the models, and the panels only show them.
 */
@NullMarked
package quint.client.internal.studio;

import org.jspecify.annotations.NullMarked;
