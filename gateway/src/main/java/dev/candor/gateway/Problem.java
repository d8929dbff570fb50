package dev.candor.gateway;

import dev.candor.message.Json;
import io.netty.handler.codec.http.HttpResponseStatus;

/** A request that cannot be served, worded for whoever sent it. */
public final class Problem extends RuntimeException {
    public static final String MEDIA_TYPE = "application/problem+json";

    private static final long serialVersionUID = 1;

    /** The form of RFC 9457, in which a problem with no {@code type} takes its status's name as its title. */
    private record Details(String title, int status, String detail) {}

    private final int status;
    private final String detail;

    public Problem(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
        this.detail = detail;
    }

    public static Problem badRequest(String detail) {
        return new Problem(400, detail);
    }

    public static Problem forbidden(String detail) {
        return new Problem(403, detail);
    }

    public static Problem notFound(String detail) {
        return new Problem(404, detail);
    }

    public static Problem unavailable(String detail) {
        return new Problem(503, detail);
    }

    /** The same for a run that is someone else's as for one that never was. */
    public static Problem noSuchRun() {
        return notFound("You have no run with this id.");
    }

    public int status() {
        return status;
    }

    public String detail() {
        return detail;
    }

    public byte[] json() {
        return Json.bytes(new Details(HttpResponseStatus.valueOf(status).reasonPhrase(), status, detail));
    }
}
