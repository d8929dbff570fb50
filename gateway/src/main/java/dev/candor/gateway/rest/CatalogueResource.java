package dev.candor.gateway.rest;

import dev.candor.gateway.Wire;
import dev.candor.gateway.catalogue.Catalogue;
import dev.candor.gateway.catalogue.DimensionValues;
import dev.candor.gateway.catalogue.Shelf;
import dev.candor.gateway.identity.Visitor;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What can be asked about, as the caller's role sees it. */
@Path("/v1/contracts")
public final class CatalogueResource {
    private final Catalogue catalogue;
    private final DimensionValues values;

    CatalogueResource(Catalogue catalogue, DimensionValues values) {
        this.catalogue = catalogue;
        this.values = values;
    }

    @GET
    public Response contracts(RoutingContext request) {
        return Wire.ok(catalogue.contracts(Visitor.of(request)));
    }

    @GET
    @Path("/{contract}/tables")
    public Response tables(RoutingContext request, @RestPath String contract, @RestQuery @Nullable String contains) {
        return Wire.ok(shelf(request, contract).tables().all(contains));
    }

    @GET
    @Path("/{contract}/tables/{table}")
    public Response table(RoutingContext request, @RestPath String contract, @RestPath String table) {
        return Wire.ok(shelf(request, contract).tables().describe(table));
    }

    @GET
    @Path("/{contract}/tables/{table}/lineage")
    public Response tableLineage(RoutingContext request, @RestPath String contract, @RestPath String table) {
        return Wire.ok(shelf(request, contract).lineage().ofTable(table));
    }

    @GET
    @Path("/{contract}/metrics")
    public Response metrics(RoutingContext request, @RestPath String contract, @RestQuery @Nullable String contains) {
        return Wire.ok(shelf(request, contract).metrics().all(contains));
    }

    @GET
    @Path("/{contract}/metrics/{metric}")
    public Response metric(RoutingContext request, @RestPath String contract, @RestPath String metric) {
        return Wire.ok(shelf(request, contract).metrics().describe(metric));
    }

    @GET
    @Path("/{contract}/metrics/{metric}/lineage")
    public Response metricLineage(RoutingContext request, @RestPath String contract, @RestPath String metric) {
        return Wire.ok(shelf(request, contract).lineage().ofMetric(metric));
    }

    @GET
    @Path("/{contract}/dimensions/{dimension}/values")
    public Uni<Response> values(
            RoutingContext request,
            @RestPath String contract,
            @RestPath String dimension,
            @RestQuery @Nullable String contains) {
        return values.of(Visitor.of(request), contract, dimension, contains).map(Wire::ok);
    }

    private Shelf shelf(RoutingContext request, String contract) {
        return catalogue.shelf(Visitor.of(request), contract);
    }
}
