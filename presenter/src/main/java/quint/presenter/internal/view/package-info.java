/**
 * What passes between the presenter and a front end: a {@code GameView} and its {@code Beat}s one
 * way, an {@code Intent} the other. All of it is plain data that can be sent as JSON, and none of
 * it depends on a card that the viewer may not see. Show every text as plain text.
 */
@NullMarked
package quint.presenter.internal.view;

import org.jspecify.annotations.NullMarked;
