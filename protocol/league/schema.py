"""The league's protobuf types, built from a table so that installing needs no protoc.

Large members are declared as bytes, which is the same on the wire. Serialised change sets and lists can
then be cached piece by piece and joined, because protobuf reads joined messages as one.
"""

from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

Proto = Any

_FIELDS = {
    "IntList": "values:int32[]",
    "StrList": "values:string[]",
    "Setting": "key:string value:string",
    "Config": "settings:Setting[]",
    "Edge": "x1:int32 y1:int32 x2:int32 y2:int32 neighbour:int32",
    "EdgeList": "edges:Edge[]",
    "Property": "urn:int32 defined:bool |number:int32 |flag:bool |real:double |raw:bytes |numbers:IntList "
    "|matrix:bytes |edges:EdgeList",
    "Entity": "urn:int32 id:int32 properties:Property[]",
    "EntityList": "entities:Entity[]",
    "EntityChange": "id:int32 urn:int32 properties:Property[]",
    "ChangeSet": "changes:EntityChange[] deleted:int32[]",
    "Component": "|changes:bytes |messages:bytes |config:Config |entity:bytes |id:int32 |ids:IntList "
    "|entities:bytes |reals:bytes |number:int32 |numbers:IntList |raw:bytes |text:string |texts:StrList",
    "Slot": "key:int32 value:Component",
    "Message": "urn:int32 slots:Slot[]",
    "MessageList": "messages:Message[]",
    "Listed": "item:bytes",
    "CommandsRecord": "time:int32 commands:Message[]",
    "PerceptionRecord": "time:int32 agent:int32 seen:ChangeSet heard:Message[]",
    "ConfigRecord": "config:Config",
    "UpdatesRecord": "time:int32 changes:ChangeSet",
    "LogRecord": "|start:bytes |initial:EntityList |commands:CommandsRecord |perception:PerceptionRecord "
    "|config:ConfigRecord |updates:UpdatesRecord |end:bytes",
}
"""Fields are numbered from 1 in order. `[]` repeats; `|` marks a member of the one-of `value`."""


def _build() -> dict[str, Proto]:
    kinds = descriptor_pb2.FieldDescriptorProto
    file = descriptor_pb2.FileDescriptorProto(name="league.proto", package="league", syntax="proto3")
    for name, fields in _FIELDS.items():
        message = file.message_type.add(name=name)
        if "|" in fields:
            message.oneof_decl.add(name="value")
        for number, text in enumerate(fields.split(), 1):
            field_name, kind = text.strip("|[]").split(":")
            field = message.field.add(name=field_name, number=number)
            field.label = kinds.LABEL_REPEATED if text.endswith("[]") else kinds.LABEL_OPTIONAL
            if kind in _FIELDS:
                field.type, field.type_name = kinds.TYPE_MESSAGE, f".league.{kind}"
            else:
                field.type = getattr(kinds, f"TYPE_{kind.upper()}")
            if text.startswith("|"):
                field.oneof_index = 0
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return {
        name: message_factory.GetMessageClass(pool.FindMessageTypeByName(f"league.{name}"))
        for name in _FIELDS
    }


_TYPES = _build()
ChangeSet = _TYPES["ChangeSet"]
Entity = _TYPES["Entity"]
EntityChange = _TYPES["EntityChange"]
EntityList = _TYPES["EntityList"]
Listed = _TYPES["Listed"]
LogRecord = _TYPES["LogRecord"]
Message = _TYPES["Message"]
MessageList = _TYPES["MessageList"]
