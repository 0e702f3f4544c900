// The least that an Express route which takes JSON can do: node bare-route.js PORT
import { argv } from "node:process";
import express from "express";

express()
  .all("/", express.json(), (_, response) => response.json({}))
  .listen(Number(argv[2]), "127.0.0.1");
