package quint.web.internal.wire;

/** Why a table closes a socket for good. */
public enum ByeReason {
  WRONG_CODE("That is not this table's code."),
  TOO_MANY_GUESSES("Too many wrong codes have been tried. Wait a minute."),
  FULL("This table is full."),
  REPLACED("You have joined from another page."),
  REMOVED("The host has removed you from the table."),
  LEFT("You have left the table."),
  CLOSED("The host has closed the table."),
  BAD_MESSAGE("The table could not read a message from this page. Reload it.");

  private final String text;

  ByeReason(String text) {
    this.text = text;
  }

  public Update.Bye bye() {
    return new Update.Bye(this, text);
  }
}
