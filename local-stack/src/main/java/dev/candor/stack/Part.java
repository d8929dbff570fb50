package dev.candor.stack;

/** A process of the local stack. */
public enum Part {
    BROKER("broker"),
    DATABASE("database"),
    PLANNER("planner-service"),
    AUTHOR("author-service"),
    CRITIC("critic-service"),
    ANSWERER("answerer-service"),
    SINK("evidence-sink"),
    GATEWAY("gateway");

    private final String id;

    Part(String id) {
        this.id = id;
    }

    /** Its name in the status, and the name of its log. A service's module has the same name. */
    public String id() {
        return id;
    }

    public boolean isService() {
        return this != BROKER && this != DATABASE;
    }
}
