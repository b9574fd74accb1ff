/**
 * Draws a table of any pack and animates its events: {@link quint.client.table.TableView}. It knows
 * no rules, and draws only what its viewer may see.
 */
@NullMarked
package quint.client.table;

import org.jspecify.annotations.NullMarked;
