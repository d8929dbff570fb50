package dev.candor.sink.http;

import dev.candor.sink.intake.Verifier;
import dev.candor.sink.store.Archive;
import dev.candor.sink.store.Search;
import dev.candor.trail.DeadLetters;
import dev.candor.trail.Gaps;
import dev.candor.trail.RunPage;
import dev.candor.trail.RunTrail;
import dev.candor.trail.StoredRun;
import dev.candor.trail.Verification;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.StreamingOutput;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.time.format.DateTimeParseException;

/** The stored evidence, for the gateway, which decides who may see what. */
@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public final class EvidenceResource {
    private static final int USUAL_PAGE = 50;
    private static final int LARGEST_PAGE = 1000;

    private final Archive archive;
    private final Verifier verifier;

    EvidenceResource(Archive archive, Verifier verifier) {
        this.archive = archive;
        this.verifier = verifier;
    }

    @GET
    @Path("runs/{runId}")
    public StoredRun run(String runId) throws SQLException {
        return archive.run(runId).orElseThrow(Problems::unknownRun);
    }

    @GET
    @Path("runs/{runId}/trail")
    public RunTrail trail(String runId) throws SQLException {
        try {
            return archive.trail(runId).orElseThrow(Problems::unknownRun);
        } catch (UncheckedIOException | DateTimeParseException e) {
            throw Problems.alteredTrail();
        }
    }

    @GET
    @Path("trails")
    public RunPage search(UriInfo uri) throws SQLException {
        var filters = new Filters(uri.getQueryParameters());
        return archive.search(filters.search(), filters.limit(USUAL_PAGE, LARGEST_PAGE));
    }

    @GET
    @Path("trails/export")
    @Produces("application/jsonl")
    public StreamingOutput export(UriInfo uri) {
        var filters = new Filters(uri.getQueryParameters());
        Search search = filters.search();
        int limit = filters.limit(Integer.MAX_VALUE, Integer.MAX_VALUE);
        return out -> {
            try {
                archive.export(search, limit, out);
            } catch (SQLException e) {
                throw new IOException("The evidence database failed during an export.", e);
            }
        };
    }

    @POST
    @Path("verification")
    public Verification verify() throws SQLException {
        return verifier.verify();
    }

    @GET
    @Path("gaps")
    public Gaps gaps(UriInfo uri) throws SQLException {
        var filters = new Filters(uri.getQueryParameters());
        return archive.gaps(filters.text("contract").orElse(""), filters.from());
    }

    @GET
    @Path("dead-letters")
    public DeadLetters deadLetters() throws SQLException {
        return archive.deadLetters();
    }
}
