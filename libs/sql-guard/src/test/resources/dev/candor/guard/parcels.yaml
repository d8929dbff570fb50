# clients.pin, parcels.label and the table tokens are in the database and, on purpose, not here.
name: parcels
contract_version: "1"
dialect: postgresql
tables:
  depots:
    primary_key: [id]
    columns:
      id: {type: integer, nullable: false}
      city: {type: text, nullable: false}
      region: {type: text, nullable: false, allowed: [north, south]}
  clients:
    primary_key: [id]
    sensitive: [name, email]
    columns:
      id: {type: integer, nullable: false}
      name: {type: text, nullable: false}
      email: {type: text}
      tier: {type: text, allowed: [basic, gold]}
      depot_id: {type: integer, ref: depots.id}
      referrer_id: {type: integer, ref: clients.id}
      postcode: {type: text, allowed: ["80", "900", "5000"]}
  services:
    primary_key: [id]
    columns:
      id: {type: integer, nullable: false}
      title: {type: text, nullable: false}
      price: {type: integer, nullable: false, unit: NOK, rate: true}
  parcels:
    primary_key: [id]
    columns:
      id: {type: integer, nullable: false}
      client_id: {type: integer, nullable: false, ref: clients.id}
      service_id: {type: integer, nullable: false, ref: services.id}
      status: {type: text, nullable: false, allowed: [in transit, delivered, lost]}
      grams: {type: integer, nullable: false, unit: g}
      sent_on: {type: date, nullable: false}
      note: {type: text}
      Last Seen: {type: text}
      shelf: {type: text, expr: "coalesce(substr(label, 1, 1), 'none')"}
  fees:
    primary_key: [id]
    columns:
      id: {type: integer, nullable: false}
      parcel_id: {type: integer, ref: parcels.id}
      cents: {type: integer, nullable: false, unit: NOK cents}
  legs:
    primary_key: [parcel_id, seq]
    columns:
      parcel_id: {type: integer, nullable: false, ref: parcels.id}
      seq: {type: integer, nullable: false}
      km: {type: integer, nullable: false, unit: km}
  delays:
    primary_key: [id]
    refs: [{columns: [parcel_id, seq], to: legs}]
    columns:
      id: {type: integer, nullable: false}
      parcel_id: {type: integer}
      seq: {type: integer}
      minutes: {type: integer, nullable: false}
  mailings:
    sensitive: [email]
    columns:
      email: {type: text}
      subject: {type: text}
  imports:
    trust: uncertified
    columns:
      id: {type: integer}
      raw: {type: text}

metrics:
  income: {table: fees, expr: SUM(cents), unit: NOK cents}
  shipments: {table: parcels, expr: COUNT(*)}
  losses: {table: parcels, expr: COUNT(*), filter: "status = 'lost'"}
  income_per_shipment: {expr: income / shipments}

roles:
  default: {}
  regional:
    when: {groups: regional}
    row_filters:
      depots: region = :region
  courier:
    when: {groups: couriers}
    hide: [services, parcels.note]
    reveal: [clients.name]
    row_filters:
      clients: depot_id IN (:depots)
