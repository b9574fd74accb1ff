/**
 * Draws a table of any pack and animates its events: {@link quint.client.internal.table.TableView}.
 * It knows no rules, and draws only what its viewer may see.
 */
@NullMarked
package quint.client.internal.table;

import org.jspecify.annotations.NullMarked;
