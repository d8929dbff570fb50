package dev.candor.cli.eval;

/** A way to answer questions, whose answers are scored. It is asked from several threads at once. */
interface Contestant {
    String name();

    Response respond(Case asked) throws InterruptedException;
}
