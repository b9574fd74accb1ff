package quint.presenter.internal.view;

/**
 * A command as a button or a menu item.
 *
 * @param warning what the player should know before confirming it, or empty if it needs no asking
 */
public record Action(Command command, String label, boolean enabled, String warning) {}
