package quint.engine.internal.program;

import quint.engine.Answer;

/** The answers that end a free-order turn or decline to respond, which logs and front ends know. */
public final class TurnOptions {
  public static final Answer.Option END_TURN = new Answer.Option("End turn");
  public static final Answer.Option PASS = new Answer.Option("Pass");
  public static final Answer.Option PASS_FOR_THE_TURN = new Answer.Option("Pass for this turn");

  private TurnOptions() {}
}
