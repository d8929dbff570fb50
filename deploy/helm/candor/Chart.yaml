apiVersion: v2
name: candor
description: Answers questions about a database, cites what it read, and refuses when it cannot be sure.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
